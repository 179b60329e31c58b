import type { SignInMethod } from '@ajour/shared-domain/accounts';
import type { FastifyRequest } from 'fastify';
import { actorOf, findLogin } from '#core/directory';
import type { Context } from '#platform/calls';
import { type Holder, PROOF_SECONDS } from '../factors/holder';
import { visitorContext } from '../page-request';
import type { Proof } from '../sessions/lifetime';
import { shortLived } from '../short-lived';

/** One request of a sign-in. */
export interface Visit {
  ctx: Context;
  request: FastifyRequest;
  /** The provider's id of the sign-in, which only this browser's cookie leads to. */
  ownerId: string;
}

/** The name that a code was asked for. Nothing is known of it yet. */
export const askedCodes = shortLived<{ name: string; isKept: boolean }>('AskedCode', PROOF_SECONDS);

const proofs = shortLived<{ accountId: string; proof: Proof }>('Proof', PROOF_SECONDS);

export function newProof(method: SignInMethod, isKept: boolean, guardianLoginId: number | null = null): Proof {
  return {
    method,
    hasSecondFactor: method === 'passkey' ? 1 : 0,
    isKept: isKept ? 1 : 0,
    guardianLoginId,
    provenAt: new Date().toISOString(),
  };
}

/** Notes how far someone has come in showing that the login is theirs. It opens nothing by itself. */
export function noteProof({ ctx, ownerId }: Visit, loginId: number, proof: Proof): Promise<void> {
  return proofs(ctx.services.store).put(ownerId, { accountId: String(loginId), proof });
}

export async function holderOf({ ctx, request, ownerId }: Visit): Promise<Holder | undefined> {
  const noted = await proofs(ctx.services.store).find(ownerId);
  const login = noted && (await findLogin(ctx.db, Number(noted.accountId)));
  if (!noted || !login) return undefined;
  const asLogin = visitorContext(ctx.services, request, ctx.caller.locale, await actorOf(ctx.db, login));
  return { ctx: asLogin, request, ownerId, login, proof: noted.proof };
}
