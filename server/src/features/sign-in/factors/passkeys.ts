import { isIP } from 'node:net';
import type {
  AuthenticationResponseJSON,
  AuthenticatorTransportFuture,
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
  RegistrationResponseJSON,
} from '@simplewebauthn/server';

import type { Db } from '#platform/database';
import { conflict, invalid, notFound, type Refusal } from '#platform/refusals';
import { hashOf } from '#platform/secrets';
import { formField, originOf } from '../page-request';
import { deviceOf } from '../sessions/device';
import { shortLived } from '../short-lived';
import { changeFactors, type Holder } from './holder';

const MAX_PASSKEYS = 20;

type Visit = Pick<Holder, 'ctx' | 'request' | 'ownerId'>;

const challenges = shortLived<{ challenge: string }>('Challenge', 5 * 60);
const notAccepted = (): Refusal => invalid({ code: 'passkeyNotAccepted' });
/** Slow to load, so start-up does not wait for it. */
const library = (): Promise<typeof import('@simplewebauthn/server')> => import('@simplewebauthn/server');

/** Browsers make a passkey only for a host name, and only over HTTPS or on localhost. */
export function allowsPasskeys({ ctx, request }: Pick<Visit, 'ctx' | 'request'>): boolean {
  const { protocol, hostname } = new URL(originOf(request, ctx.services.settings));
  return hostname === 'localhost' || (protocol === 'https:' && !isIP(hostname) && !hostname.startsWith('['));
}

function siteOf(visit: Visit): { origin: string; hostname: string } {
  if (!allowsPasskeys(visit)) throw notAccepted();
  return new URL(originOf(visit.request, visit.ctx.services.settings));
}

async function credentialsOf(
  db: Db,
  loginId: number,
): Promise<{ id: string; transports: AuthenticatorTransportFuture[] }[]> {
  const rows = await db.selectFrom('passkeys').selectAll().where('loginId', '=', loginId).execute();
  return rows.map(({ credentialId, transports }) => ({
    id: credentialId,
    transports: transports.split(',').filter(Boolean) as AuthenticatorTransportFuture[],
  }));
}

async function remember<Options extends { challenge: string }>(
  { ctx, ownerId }: Visit,
  options: Options,
): Promise<Options> {
  await challenges(ctx.services.store).put(ownerId, { challenge: options.challenge });
  return options;
}

interface Expected {
  expectedChallenge: string;
  expectedOrigin: string;
  expectedRPID: string;
  /** The device has checked a PIN or a fingerprint, which is what makes a passkey two factors by itself. */
  requireUserVerification: true;
}

/** The browser's answer, and what it must hold. A challenge is answered once. */
async function takeAnswer<Response>(visit: Visit): Promise<Expected & { response: Response }> {
  const { origin, hostname } = siteOf(visit);
  const asked = await challenges(visit.ctx.services.store).take(visit.ownerId);
  try {
    const response = JSON.parse(formField(visit.request, 'answer'));
    if (asked && /^[\w-]{1,1400}$/.test(response.id) && typeof response.id === 'string')
      return {
        response,
        expectedChallenge: asked.challenge,
        expectedOrigin: origin,
        expectedRPID: hostname,
        requireUserVerification: true,
      };
  } catch {
    // What is no JSON object is refused like any other wrong answer.
  }
  throw notAccepted();
}

export async function newPasskeyOptions(holder: Holder): Promise<PublicKeyCredentialCreationOptionsJSON> {
  const { ctx, login } = holder;
  const options = await (await library()).generateRegistrationOptions({
    rpName: 'Ajour',
    rpID: siteOf(holder).hostname,
    userName: login.name,
    userDisplayName: login.name,
    userID: new Uint8Array(Buffer.from(hashOf(`passkey ${ctx.services.fingerprintKey} ${login.id}`), 'base64url')),
    excludeCredentials: await credentialsOf(ctx.db, login.id),
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
  });
  return remember(holder, options);
}

export async function addPasskey(holder: Holder): Promise<void> {
  const answer = await takeAnswer<RegistrationResponseJSON>(holder);
  const checked = await (await library()).verifyRegistrationResponse(answer).catch(() => undefined);
  if (!checked?.verified) throw notAccepted();
  const { id, publicKey, counter, transports } = checked.registrationInfo.credential;
  const loginId = holder.login.id;
  await changeFactors(holder, 'addPasskey', async ({ db }) => {
    if ((await credentialsOf(db, loginId)).length >= MAX_PASSKEYS)
      throw conflict({ code: 'tooManyPasskeys', params: { max: MAX_PASSKEYS } });
    const added = await db
      .insertInto('passkeys')
      .values({
        loginId,
        credentialId: id,
        publicKey: Buffer.from(publicKey).toString('base64url'),
        counter,
        transports: String(transports ?? '')
          .replace(/[^a-z,-]/g, '')
          .slice(0, 100),
        device: deviceOf(holder.request.headers['user-agent']),
        createdAt: new Date().toISOString(),
      })
      .onConflict((existing) => existing.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) throw notAccepted();
  });
}

export function removePasskey(holder: Holder, id: string): Promise<void> {
  return changeFactors(holder, 'removePasskey', async ({ db }) => {
    const removed = await db
      .deleteFrom('passkeys')
      .where('loginId', '=', holder.login.id)
      .where('id', '=', /^\d{1,9}$/.test(id) ? Number(id) : 0)
      .returning('id')
      .executeTakeFirst();
    if (!removed) throw notFound();
  });
}

/** Without a login, the device offers whichever passkeys it has for this site. */
export async function passkeyOptions(visit: Visit, loginId?: number): Promise<PublicKeyCredentialRequestOptionsJSON> {
  const options = await (await library()).generateAuthenticationOptions({
    rpID: siteOf(visit).hostname,
    userVerification: 'required',
    allowCredentials: loginId === undefined ? [] : await credentialsOf(visit.ctx.db, loginId),
  });
  return remember(visit, options);
}

/** The id of the login whose passkey has answered the challenge. */
export async function redeemPasskey(visit: Visit): Promise<number> {
  const { ctx } = visit;
  const answer = await takeAnswer<AuthenticationResponseJSON>(visit);
  const passkey = await ctx.db
    .selectFrom('passkeys')
    .selectAll()
    .where('credentialId', '=', answer.response.id)
    .executeTakeFirst();
  if (!passkey) throw notAccepted();
  const credential = {
    id: passkey.credentialId,
    publicKey: new Uint8Array(Buffer.from(passkey.publicKey, 'base64url')),
    counter: Number(passkey.counter),
  };
  const checked = await (await library())
    .verifyAuthenticationResponse({ ...answer, credential })
    .catch(() => undefined);
  if (!checked?.verified) throw notAccepted();
  const used = { counter: checked.authenticationInfo.newCounter, lastUsedAt: new Date().toISOString() };
  await ctx.write(({ db }) => db.updateTable('passkeys').set(used).where('id', '=', passkey.id).execute());
  return passkey.loginId;
}
