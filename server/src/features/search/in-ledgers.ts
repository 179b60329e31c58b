import { type Expression, type SqlBool, sql } from 'kysely';
import { ledgersShown } from '#core/search';
import type { Context } from '#platform/calls';

/**
 * The `people` whom a team's ledgers show to the caller: those with an entry or a target there, and its clubs' members.
 * An auditor administers nobody, and knows only these.
 */
export function inLedgersOf(ctx: Context, teamId: number): Expression<SqlBool> {
  const tests = ledgersShown(ctx, teamId).flatMap((ledger) => [
    ...[ledger.entryTable, ledger.targets.table].map(
      // With the team as an expression, SQLite looks the person up and does not go through the team.
      (table) =>
        sql`exists (select 1 from ${sql.table(table)} where "personId" = people.id and "teamId" + 0 = ${teamId})`,
    ),
    ...(ledger.clubFor(null) === undefined ? [sql`people."teamId" = ${teamId} and people."clubId" is not null`] : []),
  ]);
  return sql`(${sql.join([sql`1 = 0`, ...tests], sql` or `)})`;
}
