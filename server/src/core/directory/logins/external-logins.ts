import type { JWTPayload } from 'jose';
import { Context, type Services } from '#platform/calls';
import { conflict } from '#platform/refusals';
import { hashOf } from '#platform/secrets';
import { claimLink } from './account-links';
import { createLogin, findLoginOf, type Login, ownLogin, traceAccount } from './logins';

/**
 * The login of someone whom an external provider vouches for. It is known by issuer and subject,
 * and is tied to a person only through an open invitation.
 */
export async function externalLogin(services: Services, claims: JWTPayload): Promise<Login | undefined> {
  const { iss: issuer = '', sub: subject = '' } = claims;
  const find = ({ db }: Context): Promise<Login | undefined> =>
    db.selectFrom('logins').selectAll().where('issuer', '=', issuer).where('subject', '=', subject).executeTakeFirst();

  const reader = Context.system(services);
  const known = await find(reader);
  if (known && (known.personId !== null || !(await invitationTo(reader, claims)))) return known;

  return reader.write(
    async (ctx) => {
      const login = (await find(ctx)) ?? (await createLogin(ctx, { name: `${subject} at ${issuer}`, issuer, subject }));
      const tokenHash = login.personId === null && (await invitationTo(ctx, claims));
      if (tokenHash) await tie(ctx, login, await claimLink(ctx, tokenHash));
      return find(ctx);
    },
    { exclusive: true },
  );
}

/** The open invitation to a verified address. A family may share one, and then only the link tells who is meant. */
async function invitationTo({ db, now }: Context, claims: JWTPayload): Promise<string | undefined> {
  if (claims.email_verified !== true || typeof claims.email !== 'string') return undefined;
  const links = await db
    .selectFrom('accountLinks')
    .select('tokenHash')
    .where('email', '=', claims.email.toLowerCase())
    .where('expiresAt', '>', now.toISOString())
    .execute();
  return links.length === 1 ? links[0]?.tokenHash : undefined;
}

export async function acceptInvitation(ctx: Context, { token }: { token: string }): Promise<void> {
  const login = await ownLogin(ctx);
  if (login.personId !== null || login.issuer === null) throw conflict({ code: 'loginHasPerson' });
  await tie(ctx, login, await claimLink(ctx, hashOf(token)));
}

async function tie(ctx: Context, login: Login, personId: number): Promise<void> {
  const existing = await findLoginOf(ctx.db, personId);
  if (existing) await ctx.db.deleteFrom('logins').where('id', '=', login.id).execute();
  await ctx.db
    .updateTable('logins')
    .set({ personId, issuer: login.issuer, subject: login.subject })
    .where('id', '=', (existing ?? login).id)
    .execute();
  await traceAccount(ctx, 'linkExternalLogin', personId);
}
