import type { Checked } from '@ajour/shared-domain/api';
import type { StoreState } from '@ajour/shared-domain/federation';
import type { setUpAssociation } from '@ajour/shared-domain/organizations';
import { Context } from '#platform/calls';
import { daysAfter } from '#platform/clock';
import { type Db, readSetting } from '#platform/database';
import { conflict, forbidden, invalid } from '#platform/refusals';
import { hashOf, hashPassword, newToken } from '#platform/secrets';
import { issueLink } from '../logins/account-links';
import { ensureGlobalAdmin } from '../logins/global-admin';
import { createChurch } from './churches';

export const DEMO_MARK = 'demo';

export async function storeState(db: Db): Promise<StoreState> {
  if (await readSetting(db, DEMO_MARK)) return 'demo';
  return (await db.selectFrom('people').select('id').limit(1).executeTakeFirst()) ? 'live' : 'empty';
}

export async function issueSetupUrl(ctx: Context): Promise<string> {
  const token = newToken();
  await ctx.db
    .insertInto('accountLinks')
    .values({ tokenHash: hashOf(token), expiresAt: daysAfter(ctx.now, 7) })
    .execute();
  return `${ctx.services.settings.publicUrl}/setup?token=${token}`;
}

export async function assertEmpty({ db }: Context): Promise<void> {
  if ((await storeState(db)) !== 'empty') throw conflict({ code: 'alreadySetUp' });
}

export async function assertSetupToken({ db, now }: Context, token: string): Promise<void> {
  const link = await db
    .selectFrom('accountLinks')
    .select('tokenHash')
    .where('tokenHash', '=', hashOf(token))
    .where('personId', 'is', null)
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
  if (!link) throw forbidden({ code: 'setupTokenWrong' });
}

export async function setUp(outer: Context, input: Checked<typeof setUpAssociation>): Promise<{ signInUrl: string }> {
  const { email, firstName, lastName, password } = input;
  const { provider } = outer.services.settings;
  await assertEmpty(outer);
  await assertSetupToken(outer, input.token);
  if (!password && !provider) throw invalid({ code: 'required', field: 'password' });
  const passwordHash = password && (await hashPassword(password));

  return Context.system(outer.services).write(
    async (ctx) => {
      await assertEmpty(ctx);
      await ctx.db.deleteFrom('accountLinks').execute();
      await createChurch(ctx, input);
      const person = await ensureGlobalAdmin(ctx, { email, firstName, lastName, passwordHash });
      return { signInUrl: provider ? (await issueLink(ctx, person)).url : `/login?as=${encodeURIComponent(email)}` };
    },
    { exclusive: true },
  );
}
