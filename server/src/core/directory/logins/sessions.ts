import type { Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { factorGuessesAt, factorsOf, removeFactors } from './factors';
import { mayOpenAsGuardian } from './guardianship';
import { endSignInsOf, findLogin, findLoginOf, type Login, traceAccount } from './logins';
import { forgetAttempts } from './throttle';

export type LoginSession = Row<'loginSessions'>;

/** Whether the way that a session was opened is still enough for its login. */
export async function sessionHolds(ctx: Context, session: LoginSession): Promise<boolean> {
  const login = await findLogin(ctx.db, session.loginId);
  if (!login || session.expiresAt <= new Date().toISOString()) return false;
  // A sign-in that was under way may end after the password that it used has been replaced.
  if (session.provenAt && login.signedOutAt && session.provenAt < login.signedOutAt) return false;
  const { holdsRole, isOn, isRequired } = await factorsOf(ctx.db, login.id);
  if ((session.isKept && holdsRole) || (isOn ? !session.hasSecondFactor : isRequired)) return false;
  return session.guardianLoginId === null || mayOpenAsGuardian(ctx, session.guardianLoginId, login.personId);
}

/** Its access tokens stop at once, since every call looks for the row. */
export async function endSession(db: Db, id: string): Promise<void> {
  await db.deleteFrom('loginSessions').where('id', '=', id).execute();
  await db.deleteFrom('oidcRecords').where('uid', '=', id).execute();
}

/** For whatever asks more of a person's sign-in than before: a role, a factor or the association's rule. */
export async function endWeakSessions(ctx: Context, personId: number | null): Promise<void> {
  const login = personId === null ? undefined : await findLoginOf(ctx.db, personId);
  if (!login) return;
  for (const session of await ctx.db.selectFrom('loginSessions').selectAll().where('loginId', '=', login.id).execute())
    if (!(await sessionHolds(ctx, session))) await endSession(ctx.db, session.id);
}

/** The way back in for someone who has lost both their factor and their recovery codes. */
export async function resetSecondFactor(ctx: Context, login: Login): Promise<boolean> {
  const { hasPasskey, hasAuthenticator } = await factorsOf(ctx.db, login.id);
  if (!hasPasskey && !hasAuthenticator) return false;
  await removeFactors(ctx.db, login.id);
  await forgetAttempts(ctx, factorGuessesAt(login.id));
  await endSignInsOf(ctx.db, login.id);
  await traceAccount(ctx, 'resetSecondFactor', login.personId);
  return true;
}
