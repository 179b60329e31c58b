import type { SelectQueryBuilder } from 'kysely';
import { audit, type Context, type Services } from '#platform/calls';
import type { Row, Tables } from '#platform/database';
import { notFound } from '#platform/refusals';
import { hashOf, newToken } from '#platform/secrets';

const PREFIX = 'ajour_';

export function isApiToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

export async function issueApiToken(
  ctx: Context,
  scope: { loginId: number } | { remoteName: string; expiresAt: string },
): Promise<string> {
  const token = PREFIX + newToken();
  const { id } = await ctx.db
    .insertInto('apiTokens')
    .values({ ...scope, tokenHash: hashOf(token), createdAt: ctx.now.toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await audit(ctx, {
    record: 'apiTokens',
    recordId: id,
    action: 'create',
    visibleTo: 'association.manage',
    teamId: null,
    after: scope,
  });
  return token;
}

/** Finds the token's row, unless it is revoked or has expired. */
export function activeToken(
  { store, clock }: Services,
  token: string,
): SelectQueryBuilder<Tables, 'apiTokens', object> {
  return store.read
    .selectFrom('apiTokens')
    .where('tokenHash', '=', hashOf(token))
    .where('revokedAt', 'is', null)
    .where((where) => where('expiresAt', 'is', null).or('expiresAt', '>', clock.now().toISOString()));
}

export function tokenState(token: Row<'apiTokens'>, now: Date): 'active' | 'expired' | 'revoked' {
  if (token.revokedAt) return 'revoked';
  return token.expiresAt && token.expiresAt <= now.toISOString() ? 'expired' : 'active';
}

export function listApiTokens({ db }: Context): Promise<(Row<'apiTokens'> & { loginName: string | null })[]> {
  return db
    .selectFrom('apiTokens')
    .leftJoin('logins', 'logins.id', 'apiTokens.loginId')
    .selectAll('apiTokens')
    .select('logins.name as loginName')
    .orderBy('apiTokens.id')
    .execute();
}

/** Takes the token's id, or the token itself. */
export async function revokeApiToken(ctx: Context, which: string): Promise<number> {
  const row = await ctx.db
    .updateTable('apiTokens')
    .set({ revokedAt: ctx.now.toISOString() })
    .where((where) =>
      /^\d{1,9}$/.test(which) ? where('id', '=', Number(which)) : where('tokenHash', '=', hashOf(which)),
    )
    .returning('id')
    .executeTakeFirst();
  if (!row) throw notFound();
  await audit(ctx, {
    record: 'apiTokens',
    recordId: row.id,
    action: 'revoke',
    visibleTo: 'association.manage',
    teamId: null,
  });
  return row.id;
}
