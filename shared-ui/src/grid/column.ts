import type { ReactNode } from 'react';
import type { CellType, CellValue } from '../export/export-workbook';
import type { Format } from '../texts/format';

export interface Column<Row> {
  /** The row's field, and the name that the column is sorted by. */
  id: string;
  header: string;
  /** Decides alignment, format and the kind of cell in an export. Text by default. */
  type?: CellType;
  /** What is sorted, searched and exported, where that is not the row's field. */
  value?(row: Row): CellValue;
  /** What is shown, where that is more than the value. */
  render?(row: Row): ReactNode;
  /** The least width in pixels. */
  width?: number;
  /** The least width on a phone, where that is smaller. */
  phoneWidth?: number;
  /** The column's share of spare room. Text takes 1 and figures take none. */
  grow?: number;
  isSortable?: boolean;
  /** The amount that a phone shows beside the name. It is the first one by default. */
  isMainAmount?: boolean;
  /** Adds the column up in the footer. */
  hasTotal?: boolean;
  /** A hidden column is still exported. */
  hide?: 'always' | 'onPhone';
}

export function cellValue<Row>(column: Column<Row>, row: Row): CellValue {
  return column.value ? column.value(row) : (row as Record<string, CellValue>)[column.id];
}

export function isFigure(type: CellType | undefined): boolean {
  return type === 'money' || type === 'number' || type === 'percent';
}

export function textOf(value: CellValue, type: CellType | undefined, format: Format): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string')
    return type === 'date' ? format.date(value) : type === 'dateTime' ? format.dateTime(value) : value;
  if (type === 'money') return format.amount(value);
  if (type === 'percent') return format.percent(value);
  return type === 'number' ? format.number(value) : String(value);
}
