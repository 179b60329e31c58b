import { Secret, TOTP } from 'otpauth';
import type { Context } from '#platform/calls';
import { conflict, forbidden, invalid } from '#platform/refusals';
import { seal, unseal } from '#platform/secrets';
import { changeFactors, draftOf, dropDraft, findDraft, type Holder } from './holder';

/** The time step that the code belongs to. The phone's clock may be one step off. */
function stepOf(secret: string, typed: string): number | undefined {
  const [totp, timestamp] = [new TOTP({ secret }), Date.now()];
  const delta = totp.validate({ token: typed.replace(/\D/g, ''), timestamp, window: 1 });
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}

/** The key to give an app, as text and as the address that its QR code holds. */
export async function authenticatorDraft(holder: Holder): Promise<{ secret: string; uri: string }> {
  const secret = await draftOf(holder, 'authenticator', () => new Secret({ size: 20 }).base32);
  return { secret, uri: new TOTP({ issuer: 'Ajour', label: holder.login.name, secret }).toString() };
}

/** Puts the draft in force once a code shows that the app has it. It replaces any earlier app. */
export async function addAuthenticator(holder: Holder, typed: string): Promise<void> {
  const secret = await findDraft(holder, 'authenticator');
  const lastStep = secret && stepOf(secret, typed);
  if (!secret || !lastStep) throw invalid({ code: 'wrongAppCode' });
  const loginId = holder.login.id;
  const sealedSecret = await seal(holder.ctx.services.settings, secret);
  await changeFactors(holder, 'addAuthenticator', async ({ db }, { holdsRole }) => {
    if (!holdsRole) throw forbidden();
    await db.deleteFrom('authenticators').where('loginId', '=', loginId).execute();
    await db
      .insertInto('authenticators')
      .values({ loginId, sealedSecret, lastStep, createdAt: new Date().toISOString() })
      .execute();
  });
  await dropDraft(holder, 'authenticator');
}

export function removeAuthenticator(holder: Holder): Promise<void> {
  return changeFactors(holder, 'removeAuthenticator', ({ db }) =>
    db.deleteFrom('authenticators').where('loginId', '=', holder.login.id).execute(),
  );
}

/** Uses the code up, and every earlier one with it. */
export async function redeemAppCode(ctx: Context, loginId: number, typed: string): Promise<void> {
  const app = await ctx.db.selectFrom('authenticators').selectAll().where('loginId', '=', loginId).executeTakeFirst();
  if (!app) throw invalid({ code: 'wrongAppCode' });
  const secret = await unseal(ctx.services.settings, app.sealedSecret);
  if (!secret) throw conflict({ code: 'authenticatorUnreadable' });
  const lastStep = stepOf(secret, typed) ?? 0;
  const taken = await ctx.write(({ db }) =>
    db
      .updateTable('authenticators')
      .set({ lastStep })
      .where('id', '=', app.id)
      .where('lastStep', '<', lastStep)
      .returning('id')
      .executeTakeFirst(),
  );
  if (!taken) throw invalid({ code: 'wrongAppCode' });
}
