import type { AccountLink } from '@ajour/shared-domain/accounts';
import type { Context } from '#platform/calls';
import { daysAfter } from '#platform/clock';
import type { Row } from '#platform/database';
import { conflict, forbidden, Refusal } from '#platform/refusals';
import { hashOf, newToken } from '#platform/secrets';
import { assertSeesLedgersOf, familyOf } from '../people/guards';
import { personInReach } from '../people/reach';
import { mayGrant } from '../roles/roles';
import { factorsOf, removeFactors } from './factors';
import { mayOpenAsGuardian } from './guardianship';
import { createLogin, findLoginOf, type Login, storePassword, traceAccount } from './logins';
import { forgetAttempts, guessesAt } from './throttle';

const DAYS_VALID = { invitation: 14, password: 1 };

const urlOf = ({ services }: Context, token: string): string => `${services.settings.publicUrl}/invitation/${token}`;

/** Makes the person's one open link, without asking who may have it. */
export async function issueLink(
  ctx: Context,
  person: Pick<Row<'people'>, 'id' | 'email'>,
  { token = newToken(), isByGuardian = false }: { token?: string; isByGuardian?: boolean } = {},
): Promise<AccountLink> {
  const kind = (await findLoginOf(ctx.db, person.id)) ? 'password' : 'invitation';
  const expiresAt = daysAfter(ctx.now, DAYS_VALID[kind]);
  await ctx.db.deleteFrom('accountLinks').where('personId', '=', person.id).execute();
  await ctx.db
    .insertInto('accountLinks')
    .values({
      tokenHash: hashOf(token),
      personId: person.id,
      email: person.email?.toLowerCase(),
      createdByLoginId: ctx.actor.loginId,
      isByGuardian: isByGuardian ? 1 : 0,
      expiresAt,
    })
    .execute();
  await traceAccount(ctx, `${kind}Link`, person.id);
  return { kind, url: urlOf(ctx, token), expiresAt };
}

/**
 * Makes a link that nobody holds yet, for a mail that waits in the outbox, and resolves to its hash.
 * Whatever ends a person's links in the meantime, such as a new role, ends this one too.
 */
export async function reserveLink(ctx: Context, personId: number, email: string): Promise<string> {
  const token = newToken();
  await issueLink(ctx, { id: personId, email }, { token });
  return hashOf(token);
}

/** Gives a link a new secret and a full term, if it is still open and was made for this address. */
export async function renewLink(
  ctx: Context,
  oldHash: string,
  { kind, email }: { kind: AccountLink['kind']; email: string },
): Promise<{ url: string; tokenHash: string } | undefined> {
  const token = newToken();
  const renewed = await ctx.db
    .updateTable('accountLinks')
    .set({ tokenHash: hashOf(token), expiresAt: daysAfter(ctx.now, DAYS_VALID[kind]) })
    .where('tokenHash', '=', oldHash)
    .where('email', '=', email.toLowerCase())
    .where('expiresAt', '>', ctx.now.toISOString())
    .returning('tokenHash')
    .executeTakeFirst();
  return renewed && { ...renewed, url: urlOf(ctx, token) };
}

export async function mayOpenRolesOf(ctx: Context, personId: number): Promise<boolean> {
  for (const grant of await ctx.db.selectFrom('roleGrants').selectAll().where('personId', '=', personId).execute()) {
    if (!(await mayGrant(ctx, grant))) return false;
  }
  return true;
}

/** Guards whatever would hand someone this person's roles, or take them away. */
export async function assertMayGrantRolesOf(ctx: Context, personId: number): Promise<void> {
  if (!(await mayOpenRolesOf(ctx, personId))) throw forbidden({ code: 'invitationOpensRole' });
}

/** Whoever holds a link can sign in as the person, so the caller must already have all that it would open. */
export function copyLink(outer: Context, { personId }: { personId: number }): Promise<AccountLink> {
  return outer.write(async (ctx) => {
    const person = await personInReach(ctx, personId);
    if (person.isArchived) throw conflict({ code: person.erasedAt ? 'personErased' : 'personArchived' });
    if ((await findLoginOf(ctx.db, person.id)) && !ctx.can('team.oversee', person.teamId))
      throw forbidden({ code: 'passwordLinkNotAllowed' });
    await assertMayGrantRolesOf(ctx, person.id);
    await assertSeesLedgersOf(ctx, person.teamId, await familyOf(ctx.db, person));
    return issueLink(ctx, person);
  });
}

const linkExpired = (): Refusal => new Refusal(404, [{ code: 'linkExpired' }]);

/** A guardian's link ends with the guardianship, which a birthday does without any write. */
async function stillHolds(ctx: Context, link: Row<'accountLinks'>): Promise<boolean> {
  if (link.expiresAt <= ctx.now.toISOString()) return false;
  return !link.isByGuardian || mayOpenAsGuardian(ctx, link.createdByLoginId, link.personId);
}

/** The person whom an open link is for. */
export async function linkedPerson(ctx: Context, token: string): Promise<Row<'people'> | undefined> {
  const { db } = ctx;
  const link = await db
    .selectFrom('accountLinks')
    .selectAll()
    .where('tokenHash', '=', hashOf(token))
    .executeTakeFirst();
  if (!link || !(await stillHolds(ctx, link))) return undefined;
  return db.selectFrom('people').selectAll().where('id', '=', link.personId).executeTakeFirst();
}

/** Deleting the link is what claims it, so that two uses at once cannot both succeed. */
export async function claimLink(ctx: Context, tokenHash: string): Promise<number> {
  const link = await ctx.db
    .deleteFrom('accountLinks')
    .where('tokenHash', '=', tokenHash)
    .returningAll()
    .executeTakeFirst();
  if (!link?.personId || !(await stillHolds(ctx, link))) throw linkExpired();
  return link.personId;
}

export async function setPasswordByLink(
  ctx: Context,
  token: string,
  name: string,
  passwordHash: string,
): Promise<Login> {
  const personId = await claimLink(ctx, hashOf(token));
  const login = await findLoginOf(ctx.db, personId);
  await forgetAttempts(ctx, guessesAt(login?.name ?? name));
  if (!login) return createLogin(ctx, { name, personId, passwordHash });
  await storePassword(ctx, login, passwordHash);
  // A link takes a login back from whoever had it, so their passkeys go. It never removes a second factor.
  if (!(await factorsOf(ctx.db, login.id)).isOn) await removeFactors(ctx.db, login.id);
  return login;
}
