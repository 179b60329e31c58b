import type { Paging } from '@ajour/shared-domain/api';
import type { IsoDate } from '@ajour/shared-domain/dates';
import type { EntryKind, ledgerTotals } from '@ajour/shared-domain/ledger';
import { type Money, subtract, sum, ZERO } from '@ajour/shared-domain/money';
import { type Expression, type SqlBool, sql } from 'kysely';
import type * as z from 'zod';
import { type Db, matchesSearch, type Row, sortedPage } from '#platform/database';
import { assertForwards } from '#platform/lists';
import type { EntryTable } from './ledger';

export type NamedEntry<Table extends EntryTable> = Row<Table> & Pick<Row<'people'>, 'displayName' | 'externalId'>;

type EntryTotals = Omit<z.output<typeof ledgerTotals>, 'otherIncome'>;

interface EntryList<Table extends EntryTable> {
  /** The values that the entries' columns must have. An undefined one does not filter. */
  where: { [Column in keyof Row<Table>]?: Row<Table>[Column] | undefined };
  /** What the call names these two, for sorting. */
  fields: { date: string; name: string };
  /** True of an `entry` that only its giver vouches for, in a ledger that has such. */
  isUnconfirmed?: Expression<SqlBool>;
}

/** A page of either ledger, with the totals of all that the filter matches. */
export async function pageOfEntries<Table extends EntryTable>(
  db: Db,
  table: Table,
  filter: Paging & { fromDate?: IsoDate | undefined; toDate?: IsoDate | undefined; entryId?: number | undefined },
  { where, fields, isUnconfirmed }: EntryList<Table>,
): Promise<{ rows: NamedEntry<Table>[]; page: EntryTotals }> {
  assertForwards(filter);
  let matching = db
    .selectFrom(db.dynamic.table<EntryTable>(table).as('entry'))
    .$if(Boolean(filter.search), (query) =>
      query
        .innerJoin('people as payer', 'payer.id', 'entry.personId')
        .where(matchesSearch(filter.search, ['payer.searchText', 'entry.searchText'])),
    );
  if (filter.entryId) matching = matching.where('entry.id', '=', filter.entryId);
  if (filter.fromDate) matching = matching.where('entry.date', '>=', filter.fromDate);
  if (filter.toDate) matching = matching.where('entry.date', '<=', filter.toDate);
  for (const [column, value] of Object.entries(where)) {
    if (value !== undefined) matching = matching.where(sql.ref(`entry.${column}`), '=', value);
  }

  // The whole is summed from an index, and the few that are not payments from another.
  const [count, amount] = [sql<number>`count(*)`.as('count'), sql<Money | null>`sum(entry.amount)`.as('amount')];
  const sums = await matching
    .select([sql<EntryKind | null>`null`.as('kind'), count, amount])
    .unionAll(
      matching
        .select(['entry.kind', count, amount])
        .where('entry.kind', '<>', sql.lit('payment'))
        .groupBy('entry.kind'),
    )
    .execute();
  const unconfirmed = isUnconfirmed && (await matching.select(amount).where(isUnconfirmed).executeTakeFirst());
  const rows = await sortedPage(
    matching
      .innerJoin('people', 'people.id', 'entry.personId')
      .selectAll('entry')
      .select(['people.displayName', 'people.externalId']),
    filter,
    {
      columns: {
        [fields.date]: 'date',
        [fields.name]: 'people.sortKey',
        amount: 'amount',
        kind: 'kind',
        hours: 'hours',
        description: 'entry.searchText',
      },
      byDefault: `-${fields.date}`,
      tieBreaker: 'entry.id',
    },
  ).execute();
  return {
    rows: rows as unknown as NamedEntry<Table>[],
    page: { ...totalsOf(sums), unconfirmed: unconfirmed?.amount ?? ZERO },
  };
}

/** The sum without a kind is that of all the entries. */
function totalsOf(
  sums: readonly { kind: EntryKind | null; count: number; amount: Money | null }[],
): Omit<EntryTotals, 'unconfirmed'> {
  const of = (kind: EntryKind | null): Money => sums.find((group) => group.kind === kind)?.amount ?? ZERO;
  const cash = subtract(of(null), sum([of('work'), of('opening')]));
  return {
    total: sums.find(({ kind }) => kind === null)?.count ?? 0,
    sum: of(null),
    cash,
    byKind: { payment: subtract(cash, of('refund')), refund: of('refund'), work: of('work'), opening: of('opening') },
  };
}
