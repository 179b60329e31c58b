import { type ReactNode, useState } from 'react';
import { useFormat } from '../texts/format';
import { useT } from '../texts/ui-texts';
import { type Action, Menu } from '../widgets/menu';
import { useIsPhone } from '../widgets/use-media';
import { type Column, cellValue, isFigure, textOf } from './column';
import { fitToPhone } from './fit-to-phone';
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

/** A total is bold and longer than the figures above it, and a phone's columns have no room to spare. */
const widthOfTotal = (text: string): number => text.length * 9 + 18;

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
  const [gridWidth, setGridWidth] = useState<number>();
  const rows = dragged
    ? givenRows.filter((row) => rowId(row) !== rowId(dragged.row)).toSpliced(dragged.index, 0, dragged.row)
    : givenRows;
  const ticks = useTicks(selection, { rows, selectable, rowId, rowLabel });
  const shown = columns.filter(({ hide }) => hide !== 'always' && !(hide === 'onPhone' && isPhone));

  const wanted: GridColumn[] = shown.map(
    ({ id, header, type = 'text', width, phoneWidth, grow, isSortable = true }) => ({
      id,
      header,
      width: isPhone
        ? Math.max(phoneWidth ?? width ?? PHONE_WIDTHS[type], widthOfTotal(textOf(totals?.[id], type, format)))
        : (width ?? DEFAULT_WIDTHS[type]),
      grow: grow ?? (type === 'text' ? 1 : 0),
      isFigure: isFigure(type),
      isSortable,
    }),
  );
  // Some column must take the spare room, or the rows end short of the table's edge.
  if (wanted[0] && wanted.every(({ grow }) => grow === 0)) wanted[0].grow = 1;
  const [left, right]: [GridColumn[], GridColumn[]] = [[], []];
  if (onMove) left.push({ id: '$move', header: '', width: 40, grow: 0, controls: 'left' });
  if (selection) left.push({ id: '$select', header: '', width: 40, grow: 0, controls: 'left' });
  if (rowActions) right.push({ id: '$actions', header: '', width: 44, grow: 0, controls: 'right' });
  const room = gridWidth && [...left, ...right].reduce((rest, { width }) => rest - width, gridWidth);
  const fitted =
    isPhone && room
      ? fitToPhone(wanted, room, {
          nameId: shown.find(({ type = 'text' }) => type === 'text')?.id,
          amountId: (shown.find(({ isMainAmount }) => isMainAmount) ?? shown.find(({ type }) => type === 'money'))?.id,
        })
      : wanted;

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
    id === fitted.find((column) => totals?.[column.id] === undefined)?.id
      ? t('table.total')
      : textOf(totals?.[id], shown.find((column) => column.id === id)?.type, format);

  return (
    <Grid
      columns={[...left, ...fitted, ...right]}
      rows={rows}
      rowId={rowId}
      sort={view.sort}
      onSort={(sort) => view.change({ sort: sort ?? view.sort?.replace(/^-/, '') })}
      onWidth={setGridWidth}
      renderCell={renderCell}
      renderHeader={renderHeader}
      renderTotal={shown.some(({ id }) => totals?.[id] !== undefined) ? renderTotal : undefined}
    />
  );
}
