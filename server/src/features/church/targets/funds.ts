import type { fundProgress } from '@ajour/shared-domain/church';
import type { Period } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { sum } from '@ajour/shared-domain/money';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type * as z from 'zod';
import { sumOfOtherIncome } from '#core/banking';
import type { Fund } from '#core/ledger';
import type { Context } from '#platform/calls';
import { type Db, sumOf } from '#platform/database';
import { isFund, typesOf } from './target-types';

/** A fund's own name counts as a keyword. */
export async function fundsOfChurch(db: Db, teamId: number): Promise<Fund[]> {
  return (await typesOf(db, teamId)).map((type) => {
    const { id, name, isArchived, keywords } = type;
    return { id, name, isArchived, keywords: isFund(type) ? [name, ...(JSON.parse(keywords) as string[])] : [] };
  });
}

export async function fundProgressOf(ctx: Context): Promise<z.output<typeof fundProgress>[]> {
  const { db } = ctx;
  const { id: teamId } = await ctx.currentTeam();
  const types = await db
    .selectFrom('targetTypes')
    .select(['id', 'name', 'goal'])
    .where((where) => where.and({ teamId, isArchived: 0 }))
    .orderBy('priority')
    .execute();
  const funds = [];
  for (const { id, name, goal } of types) {
    if (goal === null) continue;
    const gifts = await db
      .selectFrom('contributions')
      .select(sumOf('amount').as('sum'))
      .where('fundId', '=', id)
      .executeTakeFirstOrThrow();
    funds.push({ id, name, goal, raised: sum([gifts.sum, await sumOfOtherIncome(db, { teamId, fundId: id })]) });
  }
  return funds;
}

/** True of a gift to a fund in which its giver has no target in the period. */
export function isToOtherFund({ from, to }: Period): RawBuilder<SqlBool> {
  return sql<SqlBool>`contributions."fundId" is not null and not exists (
    select 1 from "memberTargets" as own
    where own."personId" = contributions."personId" and own."targetTypeId" = contributions."fundId"
      and own.status = ${sql.lit(TARGET_STATUS.Confirmed)} and own."startDate" <= ${to} and own."endDate" >= ${from})`;
}

/** True of a contribution that counts toward its giver's targets. */
export function countsTowardTargets(period: Period): RawBuilder<SqlBool> {
  return sql<SqlBool>`not (${isToOtherFund(period)})`;
}
