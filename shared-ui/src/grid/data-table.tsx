import { sumAmounts } from '@ajour/shared-domain/money';
import { foundBy } from '@ajour/shared-domain/text';
import type { ReactNode } from 'react';
import { type Format, useFormat } from '../texts/format';
import type { Loading } from '../widgets/loading';
import { type Column, cellValue, textOf } from './column';
import { TableFrame, type TableProps } from './table-frame';
import { type TableView, useTableView } from './use-table-view';

interface Props<Row> extends TableProps<Row> {
  /** All the rows, or the query that brings them. */
  rows: readonly Row[] | Loading<readonly Row[]>;
  /** Narrows the rows before the search does. */
  filter?: ((row: Row) => boolean) | undefined;
  isPaged?: boolean;
}

function arrange<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  { search, sort }: TableView,
  format: Format,
): Row[] {
  const matching = foundBy(search, rows, (row) =>
    columns
      .map((column) => `${cellValue(column, row) ?? ''} ${textOf(cellValue(column, row), column.type, format)}`)
      .join(' '),
  );

  const column = columns.find(({ id }) => id === sort?.replace(/^-/, ''));
  if (!column) return matching;
  const direction = sort?.startsWith('-') ? -1 : 1;
  return matching.sort((oneRow, otherRow) => {
    const [one = null, other = null] = [cellValue(column, oneRow), cellValue(column, otherRow)];
    if (one === null || other === null) return Number(one === null) - Number(other === null);
    return (
      direction *
      (typeof one === 'number' && typeof other === 'number' ? one - other : format.compare(String(one), String(other)))
    );
  });
}

/** A table whose rows are all in the browser. */
export function DataTable<Row>({ rows: source, filter, isPaged = true, ...table }: Props<Row>): ReactNode {
  const format = useFormat();
  const { columns } = table;
  const wanted = useTableView(
    table.name,
    columns.map(({ id }) => id),
    table.defaultSort,
  );
  const query = 'refetch' in source ? source : { data: source, error: null, refetch: () => undefined };
  const matching = arrange(query.data?.filter((row) => filter?.(row) ?? true) ?? [], columns, wanted, format);
  const view = { ...wanted, offset: wanted.offset < matching.length ? wanted.offset : 0 };

  const totals = columns
    .filter(({ hasTotal }) => hasTotal)
    .map((column) => [column.id, sumAmounts(matching.map((row) => Number(cellValue(column, row) ?? 0)))]);
  const data = query.data && {
    rows: isPaged ? matching.slice(view.offset, view.offset + view.limit) : matching,
    total: matching.length,
    selectable: matching,
    totals: Object.fromEntries(totals) as Record<string, number>,
  };
  return (
    <TableFrame
      {...table}
      view={view}
      visible={{ data, error: query.error, refetch: query.refetch }}
      isPaged={isPaged}
      allMatching={() => [matching]}
    />
  );
}
