import { type ReactNode, useState } from 'react';
import { useFormat } from '../texts/format';
import { useT } from '../texts/ui-texts';
import { type Action, Menu } from '../widgets/menu';
import { useIsPhone } from '../widgets/use-media';
import { type Column, cellValue, isFigure, textOf } from './column';
import { Grid, type GridColumn } from './grid';
import styles from './grid.module.css';
import { MoveHandle } from './move-handle';
import type { Selection } from './selection';
import type { TableView } from './use-table-view';
import { useTicks } from './use-ticks';

export interface BodyProps<Row> {
  columns: readonly Column<Row>[];
  rowId(row: Row): number;
  /** Names a row to a screen reader, on its checkbox and its menu. */
  rowLabel(row: Row): string;
  rowActions?(row: Row): readonly (Action | false)[];
  selection?: Selection;
  /** Lets the user reorder the rows of a table that is neither paged nor sorted. */
  onMove?(row: Row, toIndex: number): void;
}

interface Props<Row> extends BodyProps<Row> {
  rows: readonly Row[];
  view: TableView;
  /** The rows that the header's checkbox ticks. */
  selectable: readonly Row[];
  /** By column id. */
  totals: Record<string, number> | undefined;
}

const DEFAULT_WIDTHS = { text: 140, number: 88, money: 120, percent: 100, date: 124, dateTime: 170 };
const PHONE_WIDTHS = { text: 110, number: 76, money: 100, percent: 84, date: 108, dateTime: 116 };

/** Turns the table's columns, selection and row actions into the grid's cells. */
export function TableBody<Row>({
  columns,
  rows: givenRows,
  onMove,
  rowId,
  rowLabel,
  rowActions,
  selection,
  selectable,
  totals,
  view,
}: Props<Row>): ReactNode {
  const t = useT();
  const format = useFormat();
  const isPhone = useIsPhone();
  const [dragged, setDragged] = useState<{ row: Row; index: number }>();
  const rows = dragged
    ? givenRows.filter((row) => rowId(row) !== rowId(dragged.row)).toSpliced(dragged.index, 0, dragged.row)
    : givenRows;
  const ticks = useTicks(selection, { rows, selectable, rowId, rowLabel });
  const shown = columns.filter(({ hide }) => hide !== 'always' && !(hide === 'onPhone' && isPhone));

  const layout: GridColumn[] = shown.map(
    ({ id, header, type = 'text', width, phoneWidth, grow, isSortable = true }) => ({
      id,
      header,
      width: isPhone ? (phoneWidth ?? width ?? PHONE_WIDTHS[type]) : (width ?? DEFAULT_WIDTHS[type]),
      grow: grow ?? (type === 'text' ? 1 : 0),
      isFigure: isFigure(type),
      isSortable,
    }),
  );
  // Some column must take the spare room, or the rows end short of the table's edge.
  if (layout[0] && layout.every(({ grow }) => grow === 0)) layout[0].grow = 1;
  if (selection) layout.unshift({ id: '$select', header: '', width: 40, grow: 0, controls: 'left' });
  if (onMove) layout.unshift({ id: '$move', header: '', width: 40, grow: 0, controls: 'left' });
  if (rowActions) layout.push({ id: '$actions', header: '', width: 44, grow: 0, controls: 'right' });

  function renderCell(id: string, row: Row): ReactNode {
    if (id === '$actions')
      return <Menu label={t('table.actionsFor', { name: rowLabel(row) })} actions={rowActions?.(row) ?? []} />;
    if (id === '$move') {
      const index = rows.findIndex((other) => rowId(other) === rowId(row));
      return (
        <MoveHandle
          label={t('table.move', { name: rowLabel(row), place: index + 1, places: rows.length })}
          index={index}
          count={rows.length}
          isDisabled={view.search !== ''}
          onDrag={(to) => setDragged(to === undefined ? undefined : { row, index: to })}
          onMove={(to) => onMove?.(row, to)}
        />
      );
    }
    if (id === '$select') return ticks?.ofRow(row);
    const column = shown.find((candidate) => candidate.id === id);
    if (!column) return null;
    const content = column.render ? column.render(row) : textOf(cellValue(column, row), column.type, format);
    return typeof content === 'string' ? (
      <span className={styles.text} title={content.length > 20 ? content : undefined}>
        {content}
      </span>
    ) : (
      content
    );
  }

  const renderHeader = (id: string): ReactNode =>
    id === '$select' ? (
      ticks?.ofHeader()
    ) : (
      <span className="visually-hidden">{t(id === '$move' ? 'table.order' : 'table.actions')}</span>
    );

  const renderTotal = (id: string): ReactNode =>
    id === shown[0]?.id
      ? t('table.total')
      : textOf(totals?.[id], shown.find((column) => column.id === id)?.type, format);

  return (
    <Grid
      columns={layout}
      rows={rows}
      rowId={rowId}
      sort={view.sort}
      onSort={(sort) => view.change({ sort: sort ?? view.sort?.replace(/^-/, '') })}
      renderCell={renderCell}
      renderHeader={renderHeader}
      renderTotal={shown.some(({ id }) => totals?.[id] !== undefined) ? renderTotal : undefined}
    />
  );
}
