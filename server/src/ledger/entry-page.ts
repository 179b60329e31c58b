import type { Paging } from '@ajour/shared-domain/api';
import type { IsoDate } from '@ajour/shared-domain/dates';
import type { ledgerTotals } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import { sql } from 'kysely';
import type * as z from 'zod';
import { matchesSearch, sortedPage } from '../database/paging';
import type { Db, Row } from '../database/tables';
import { totalsOf } from './entries';
import type { EntryTable } from './ledgers';
import { assertForwards } from './period';

export type NamedEntry<Table extends EntryTable> = Row<Table> & Pick<Row<'people'>, 'displayName' | 'externalId'>;

interface EntryList<Table extends EntryTable> {
  /** The values that the entries' columns must have. An undefined one does not filter. */
  where: { [Column in keyof Row<Table>]?: Row<Table>[Column] | undefined };
  /** What the call names these two, for sorting. */
  fields: { date: string; name: string };
}

/** A page of either ledger, with the totals of all that the filter matches. */
export async function pageOfEntries<Table extends EntryTable>(
  db: Db,
  table: Table,
  filter: Paging & { fromDate?: IsoDate | undefined; toDate?: IsoDate | undefined },
  { where, fields }: EntryList<Table>,
): Promise<{ rows: NamedEntry<Table>[]; page: z.output<typeof ledgerTotals> }> {
  assertForwards(filter);
  let matching = db
    .selectFrom(db.dynamic.table<EntryTable>(table).as('entry'))
    .innerJoin('people', 'people.id', 'entry.personId')
    .where(matchesSearch(filter.search, ['people.searchText', 'entry.searchText']));
  if (filter.fromDate) matching = matching.where('entry.date', '>=', filter.fromDate);
  if (filter.toDate) matching = matching.where('entry.date', '<=', filter.toDate);
  for (const [column, value] of Object.entries(where)) {
    if (value !== undefined) matching = matching.where(sql.ref(`entry.${column}`), '=', value);
  }

  const groups = await matching
    .select(({ fn }) => ['entry.kind', fn.countAll<number>().as('count'), fn.sum<Money>('entry.amount').as('amount')])
    .groupBy('entry.kind')
    .execute();
  const rows = await sortedPage(matching.selectAll('entry').select(['displayName', 'externalId']), filter, {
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
  }).execute();
  return { rows: rows as unknown as NamedEntry<Table>[], page: totalsOf(groups) };
}
