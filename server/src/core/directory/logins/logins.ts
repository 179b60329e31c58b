import { fold, nameKey } from '@ajour/shared-domain/text';
import type { Insertable } from 'kysely';
import { audit, type Context } from '#platform/calls';
import type { Db, Row, Tables } from '#platform/database';
import { conflict, notSignedIn } from '#platform/refusals';

export type Login = Row<'logins'>;

export function findLogin(db: Db, id: number): Promise<Login | undefined> {
  return db.selectFrom('logins').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findLoginNamed(db: Db, name: string): Promise<Login | undefined> {
  return db
    .selectFrom('logins')
    .selectAll()
    .where('nameKey', '=', nameKey(name).replaceAll('\0', ''))
    .executeTakeFirst();
}

export function findLoginOf(db: Db, personId: number): Promise<Login | undefined> {
  return db.selectFrom('logins').selectAll().where('personId', '=', personId).executeTakeFirst();
}

export async function ownLogin({ db, actor }: Context): Promise<Login> {
  const login = await findLogin(db, actor.loginId ?? 0);
  if (!login) throw notSignedIn();
  return login;
}

export async function createLogin(ctx: Context, values: Omit<Insertable<Tables['logins']>, 'nameKey'>): Promise<Login> {
  const login = await ctx.db
    .insertInto('logins')
    .values({ ...values, nameKey: nameKey(values.name) })
    .onConflict((existing) => existing.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!login) throw conflict({ code: 'loginNameTaken', field: 'name' });
  await traceAccount(ctx, 'createLogin', login.personId);
  return login;
}

/** The person's email address, unless they have none or someone else signs in with it. */
export async function freeLoginName(db: Db, person: Pick<Row<'people'>, 'email'>): Promise<string | undefined> {
  return person.email && !(await findLoginNamed(db, person.email)) ? person.email : undefined;
}

/** The name that an invitation offers: the free address, or else a free user name such as `anna.lunde`. */
export async function suggestedLoginName(db: Db, person: Row<'people'>): Promise<string> {
  const address = await freeLoginName(db, person);
  if (address) return address;
  const userName = fold(person.displayName)
    .trim()
    .replace(/[^\p{L}\p{N}]+/gu, '.');
  return (await findLoginNamed(db, userName)) ? `${userName}.${person.id}` : userName;
}

/** Ends every session of the login, every sign-in that is under way, and every mailed code. */
export async function endSignInsOf(db: Db, loginId: number): Promise<void> {
  // Tokens carry the real time, also on a demo's clock.
  await db.updateTable('logins').set({ signedOutAt: new Date().toISOString() }).where('id', '=', loginId).execute();
  await db.deleteFrom('oidcRecords').where('accountId', '=', String(loginId)).execute();
  await db.deleteFrom('loginSessions').where('loginId', '=', loginId).execute();
  await db.deleteFrom('signInCodes').where('loginId', '=', loginId).execute();
}

/** Sets the password, and ends every session that the old one opened. */
export async function storePassword(ctx: Context, login: Login, passwordHash: string): Promise<void> {
  await ctx.db.updateTable('logins').set({ passwordHash }).where('id', '=', login.id).execute();
  await endSignInsOf(ctx.db, login.id);
  await traceAccount(ctx, 'setPassword', login.personId);
}

/** Account entries say what happened to whom, and hold no values. */
export async function traceAccount(ctx: Context, action: string, personId: number | null): Promise<void> {
  const person = await ctx.db.selectFrom('people').select('teamId').where('id', '=', personId).executeTakeFirst();
  await audit(ctx, {
    record: 'logins',
    recordId: null,
    action,
    visibleTo: 'people.manage',
    teamId: person?.teamId ?? null,
    personId,
  });
}
