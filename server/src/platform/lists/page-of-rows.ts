import type { Paging } from '@ajour/shared-domain/api';
import { type Money, sum, ZERO } from '@ajour/shared-domain/money';
import { foundBy } from '@ajour/shared-domain/text';
import { sortChoice } from './sort-choice';
import { sortedBy } from './sorted-by';

type Value<Row, Type> = (row: Row) => Type | null | undefined;
type Values<Row, Type> = Record<string, Value<Row, Type>>;

interface Columns<Row> {
  /** Searched, and sorted as names are. */
  texts: Values<Row, string>;
  /** Added up over all the rows that match. */
  amounts: Values<Row, Money>;
  numbers?: Values<Row, number>;
}

/** Columns that are the row's own fields. */
export function fieldsOf<Name extends string>(
  ...names: Name[]
): Record<string, <Row extends Record<Name, unknown>>(row: Row) => Row[Name]> {
  return Object.fromEntries(names.map((name) => [name, (row) => row[name]]));
}

/** A page of a list whose rows are worked out in code, and so cannot be sorted or totalled in SQL. */
export function pageOfRows<Row>(
  all: readonly Row[],
  { search, sort, limit, offset = 0 }: Paging,
  { texts, amounts, numbers }: Columns<Row>,
): { rows: Row[]; page: { total: number; totals: Record<string, Money> } } {
  const matching = foundBy(search, all, (row) =>
    Object.values(texts)
      .map((value) => value(row))
      .join(' '),
  );
  const order = sort && sortChoice<Value<Row, string | number>>(sort, { ...texts, ...amounts, ...numbers });
  const ordered = order ? sortedBy(matching, order.column, order.isDescending) : matching;
  const totals = Object.entries(amounts).map(([name, value]) => [name, sum(matching.map((row) => value(row) ?? ZERO))]);
  return {
    rows: ordered.slice(offset, limit && offset + limit),
    page: { total: matching.length, totals: Object.fromEntries(totals) },
  };
}
