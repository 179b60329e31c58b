import type { getSecondFactorRule } from '@ajour/shared-domain/accounts';
import type * as z from 'zod';
import { endWeakSessions, SECOND_FACTOR_RULE, traceAccount } from '#core/directory';
import type { Context } from '#platform/calls';
import { readSetting } from '#platform/database';
import { conflict } from '#platform/refusals';

export async function secondFactorRule({ db }: Context): Promise<z.output<typeof getSecondFactorRule.output>> {
  const lacking = await db
    .selectFrom('logins')
    .innerJoin('people', 'people.id', 'logins.personId')
    .select(['people.id as personId', 'displayName'])
    .where('people.id', 'in', db.selectFrom('roleGrants').select('personId'))
    .where('logins.id', 'not in', db.selectFrom('passkeys').select('loginId'))
    .where('logins.id', 'not in', db.selectFrom('authenticators').select('loginId'))
    .orderBy('sortKey')
    .execute();
  return { isRequired: (await readSetting(db, SECOND_FACTOR_RULE)) !== undefined, lacking };
}

export async function changeSecondFactorRule(ctx: Context, { isRequired }: { isRequired: boolean }): Promise<void> {
  if (isRequired && ctx.services.settings.provider) throw conflict({ code: 'secondFactorIsExternal' });
  const before = await secondFactorRule(ctx);
  if (before.isRequired === isRequired) return;
  if (isRequired) await ctx.db.insertInto('settings').values({ key: SECOND_FACTOR_RULE, value: 'true' }).execute();
  else await ctx.db.deleteFrom('settings').where('key', '=', SECOND_FACTOR_RULE).execute();
  for (const { personId } of before.lacking) await endWeakSessions(ctx, personId);
  await traceAccount(ctx, isRequired ? 'requireSecondFactor' : 'waiveSecondFactor', null);
}
