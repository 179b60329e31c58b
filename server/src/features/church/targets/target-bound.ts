import { sql } from 'kysely';
import { assertSumWithinBound } from '#core/ledger';
import type { Db } from '#platform/database';

/** Call it after the write. A report's period may hold all of a team's targets, so the bound is on them all. */
export async function assertTargetsWithinBound(db: Db, teamId: number): Promise<void> {
  const { total } = await db
    .selectFrom('memberTargets')
    // Targets stored before there was a bound may add up to more than a whole number can hold.
    .select(sql<number | null>`sum(cast("proposedAmount" as double precision))`.as('total'))
    .where('teamId', '=', teamId)
    .executeTakeFirstOrThrow();
  assertSumWithinBound(total ?? 0);
}
