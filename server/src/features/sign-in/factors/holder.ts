import type { FastifyRequest } from 'fastify';
import { endWeakSessions, type Factors, factorsOf, type Login, traceAccount } from '#core/directory';
import type { Context } from '#platform/calls';
import { conflict, forbidden } from '#platform/refusals';
import { seal, unseal } from '#platform/secrets';
import type { Proof } from '../sessions/lifetime';
import { shortLived } from '../short-lived';

export const PROOF_SECONDS = 20 * 60;

/** Someone who has shown that a login is theirs, in a session or in a sign-in that is under way. */
export interface Holder {
  /** It acts as the login. */
  ctx: Context;
  request: FastifyRequest;
  login: Login;
  proof: Proof;
  /** The id of the session or of the sign-in. What is half set up belongs to it alone. */
  ownerId: string;
}

/** The proof must be recent, and as strong as what it would add to or take away. */
export function mayChangeFactors({ isOn, hasPasskey }: Factors, proof: Proof): boolean {
  const isRecent = Date.now() - Date.parse(proof.provenAt ?? '') < PROOF_SECONDS * 1000;
  return isRecent && (proof.hasSecondFactor === 1 || !(isOn || (hasPasskey && proof.method === 'code')));
}

/** Every change of a login's factors passes here. Whoever makes it has the factor, and all other sessions must too. */
export function changeFactors(
  { ctx: outer, login, proof, ownerId }: Holder,
  action: string,
  change: (ctx: Context, before: Factors) => Promise<unknown>,
): Promise<void> {
  return outer.write(
    async (ctx) => {
      const before = await factorsOf(ctx.db, login.id);
      if (!mayChangeFactors(before, proof)) throw forbidden({ code: 'proofNeeded' });
      await change(ctx, before);
      const { isOn, isRequired } = await factorsOf(ctx.db, login.id);
      if (isRequired && !isOn) throw conflict({ code: 'lastFactorRequired' });
      if (isOn)
        await ctx.db.updateTable('loginSessions').set({ hasSecondFactor: 1 }).where('id', '=', ownerId).execute();
      else await ctx.db.deleteFrom('recoveryCodes').where('loginId', '=', login.id).execute();
      await endWeakSessions(ctx, login.personId);
      await traceAccount(ctx, action, login.personId);
    },
    { exclusive: true },
  );
}

type DraftKind = 'authenticator' | 'recoveryCodes';

const drafts = shortLived<{ accountId: string; sealed: string }>('Draft', 3 * PROOF_SECONDS);
const draftId = ({ ownerId, login }: Holder, kind: DraftKind): string => `${kind} ${login.id} ${ownerId}`;

/** A secret that is shown and not yet in force. A phone may load the page again after a switch of apps. */
export async function draftOf(holder: Holder, kind: DraftKind, make: () => string): Promise<string> {
  const known = await findDraft(holder, kind);
  if (known) return known;
  const { store, settings } = holder.ctx.services;
  const secret = make();
  await drafts(store).put(draftId(holder, kind), {
    accountId: String(holder.login.id),
    sealed: await seal(settings, secret),
  });
  return secret;
}

export async function findDraft(holder: Holder, kind: DraftKind): Promise<string | undefined> {
  const { store, settings } = holder.ctx.services;
  const draft = await drafts(store).find(draftId(holder, kind));
  return draft && unseal(settings, draft.sealed);
}

export async function dropDraft(holder: Holder, kind: DraftKind): Promise<void> {
  await drafts(holder.ctx.services.store).take(draftId(holder, kind));
}
