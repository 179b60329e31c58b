import type { Delimiter } from '@ajour/shared-domain/imports';
import { fold } from '@ajour/shared-domain/text';
import { type Field, wordKey } from './headers';
import type { ColumnIndexes, Line } from './line';
import type { RawRow } from './split';

const TOTAL =
  /^\W*(grand |sub ?|del|closing |utgaende )?(sum|sums|summe|suma|total|totals|totalt|totalsum|totaal|saldo|balance|razem|lacznie|gesamt|gesamtsumme|i alt)\b/;

/** The fields that make a row someone's. */
const IDENTIFYING: readonly Field[] = ['externalId', 'personId', 'firstName', 'lastName', 'date', 'targetType'];

export const filled = (line: RawRow | Line): string[] => line.cells.map((cell) => cell.trim()).filter(Boolean);

export const labelsTotal = (text: string): boolean => TOTAL.test(fold(text));

export function repeats(header: RawRow): (line: Line) => boolean {
  const key = header.cells.map(wordKey).filter(Boolean).join();
  const first = header.cells[0]?.toLowerCase();
  return (line) => line.cells[0]?.trim().toLowerCase() === first && filled(line).map(wordKey).join() === key;
}

function isTotal(line: Line): boolean {
  const couldBeData = (field: Field): boolean => {
    const text = line.text(field);
    return /\p{L}/u.test(text) ? !labelsTotal(text) : text !== '' && !field.endsWith('Name');
  };
  return !IDENTIFYING.some(couldBeData) && line.cells.some(labelsTotal);
}

/** A lone remark or rule, or a lone figure in the amount column. A lone member number is a broken row instead. */
function isFootnote(line: Line): boolean {
  const [only, ...others] = filled(line);
  if (others.length > 0) return false;
  const start = only?.slice(0, 300) ?? '';
  return (
    only === line.text('amount') ||
    (/^#|^[^\p{L}\p{N}]+$|\p{L}\S* +\S/u.test(start) && !/\d[;,\t]\S.*[;,\t]/.test(start))
  );
}

/** Such as a formula that was filled further down than the table goes. A short row may be a broken one instead. */
function isOnlyInIgnoredColumns({ cells }: Line, header: RawRow, columns: ColumnIndexes): boolean {
  return cells.length >= header.cells.length && Object.values(columns).every((index) => !cells[index]?.trim());
}

/** Sets aside the rows that are no data: totals, a header that is repeated, and remarks below the table. */
export function ignoreExtraRows(lines: readonly Line[], header: RawRow, columns: ColumnIndexes): void {
  const isHeader = repeats(header);
  let isBelowData = true;
  for (const line of lines.toReversed()) {
    if (isHeader(line)) line.leaveUnbooked('ignored', 'repeatedHeader');
    else if (isTotal(line)) line.leaveUnbooked('ignored', 'totalRow');
    else if (isFootnote(line) && (isBelowData || line.cells[0]?.startsWith('#')))
      line.leaveUnbooked('ignored', 'footnote');
    else if (isBelowData && isOnlyInIgnoredColumns(line, header, columns)) line.leaveUnbooked('ignored', 'footnote');
    else isBelowData = false;
  }
}

/** A row with more cells than the header has an unquoted separator in it, and its cells may have shifted. */
export function hasShiftedCells(
  { cells }: Line,
  header: RawRow,
  columns: ColumnIndexes,
  delimiter: Delimiter,
): boolean {
  if (cells.length <= header.cells.length) return false;
  if (cells.slice(header.cells.length).some((cell) => cell.trim() !== '')) return true;
  return delimiter === ',' && columns.amount !== undefined && /^\d{1,3}(\.\d+)?$/.test(cells[columns.amount + 1] ?? '');
}
