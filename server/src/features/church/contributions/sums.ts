import type { Period } from '@ajour/shared-domain/dates';
import type { EntryKind } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import { type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { inBooksOf } from '#core/directory';
import { type Db, isPostgres, sumOf, type Tables } from '#platform/database';

// A sum of all contributions is read from an index alone. Each condition here has a small index of its own, so a
// report sums everything and subtracts the few exceptions, and never reads the rows of ordinary payments.

/** True of a self-reported gift that no import has confirmed. */
export const IS_UNCONFIRMED = sql<SqlBool>`"isSelfReported" = 1 and "confirmedByImportId" is null`;

/** SQLite uses a partial index only for a query that repeats the index's own condition. */
export function isOfKind(...kinds: Exclude<EntryKind, 'payment'>[]): RawBuilder<SqlBool> {
  return sql<SqlBool>`kind <> 'payment' and kind in (${sql.join(kinds.map(sql.lit))})`;
}

export const IS_NOT_CASH = isOfKind('work', 'opening');

type Sums<Row> = SelectQueryBuilder<Tables, 'contributions', Row>;

/** Sums the team's contributions in the period. Conditions and groups can be added to it. */
export function givenIn(db: Db, teamId: number, { from, to }: Period): Sums<{ amount: Money }> {
  return db
    .selectFrom('contributions')
    .select(sumOf('amount').as('amount'))
    .where('contributions.teamId', '=', teamId)
    .where((where) => where.between('date', from, to));
}

/** The sum of each person's contributions that meet all the conditions. */
export function givenWhere(
  db: Db,
  teamId: number,
  period: Period,
  ...conditions: Expression<SqlBool>[]
): Sums<{ personId: number; amount: Money }> {
  return givenIn(db, teamId, period)
    .select('personId')
    .where((where) => where.and(conditions))
    .groupBy('personId');
}

/** All that each person in the team's books gave in the period. Someone without a contribution in it is left out. */
export async function givenByPerson(db: Db, teamId: number, period: Period): Promise<Map<number, Money>> {
  const ofPerson = givenIn(db, teamId, period)
    .clearSelect()
    .select(({ fn }) => fn.sum<Money | null>('amount').as('amount'))
    .where('personId', '=', sql.ref<number>('people.id'));
  // SQLite can group only by sorting, which takes longer than looking up each person. On PostgreSQL it is the reverse.
  const sums = isPostgres(db)
    ? await givenWhere(db, teamId, period).execute()
    : await db
        .selectFrom('people')
        .select(['id as personId', ofPerson.as('amount')])
        .where(inBooksOf(teamId))
        .execute();
  const given = new Map<number, Money>();
  for (const { personId, amount } of sums) if (amount !== null) given.set(personId, amount);
  return given;
}
