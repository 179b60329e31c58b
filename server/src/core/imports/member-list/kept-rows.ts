import type { ImportOptions } from '@ajour/shared-domain/imports';
import Papa from 'papaparse';
import { groupBy } from '#platform/lists';
import type { ColumnIndexes } from '../reader/line';
import type { RawRow } from '../reader/split';
import type { FoundTable } from './find-table';

const breaksIn = (cell: string): string => (cell.includes('\n') ? cell.replace(/[^\n]/g, '') : '');

/**
 * The rows with the user's corrections, and with nothing of the columns that are left out, since one may hold identity
 * numbers. Line breaks stay, so that each row keeps its line's number, and so does the sign of a cell too many.
 */
export function keptRows(
  { header, rows }: FoundTable,
  columns: ColumnIndexes,
  { cells = [] }: ImportOptions,
): RawRow[] {
  const taken = new Set(Object.values(columns));
  const corrections = groupBy(cells, ({ line }) => line);
  return rows.flatMap(({ line, cells: read }) => {
    const kept = read.map((cell, index) => {
      if (taken.has(index)) return /^\s*[-–—]\s*$/.test(cell) ? breaksIn(cell) : cell;
      return (index >= header.cells.length && cell.trim() ? '…' : '') + breaksIn(cell);
    });
    for (const { column, value } of corrections.get(line) ?? []) {
      if (!taken.has(column)) continue;
      while (kept.length <= column) kept.push('');
      kept[column] = value.replace(/[\s\0]+/g, ' ').normalize() + breaksIn(kept[column] ?? '');
    }
    return kept.some((cell) => cell.trim()) ? { line, cells: kept } : [];
  });
}

/** A CSV text with semicolons that has each row on the line where it was. */
export function textOf(header: RawRow, rows: readonly RawRow[]): string {
  const parts: string[] = [];
  let at = 1;
  for (const { line, cells } of header.cells.some(Boolean) ? [header, ...rows] : rows) {
    const text = Papa.unparse([cells], { delimiter: ';', newline: '\n' });
    parts.push('\n'.repeat(Math.max(0, line - at)), text, '\n');
    at = line + breaksIn(text).length + 1;
  }
  return parts.join('');
}
