import type { Delimiter } from '@ajour/shared-domain/imports';
import {
  AMOUNT_FIELDS,
  type ColumnIndexes,
  filled,
  isSerialDate,
  type Line,
  labelsTotal,
  repeats,
  type Table,
} from '#core/imports';
import { isCurrencyCode, isDate, isFigure, isProse, labelsBalance } from './cell-words';
import { commonest } from './find-table';

/** Sets aside the rows that are no movement on the account: balances, totals, remarks and a repeated header. */
export function ignoreOutsideRows({ header, lines }: Table): void {
  const isHeader = repeats(header);
  const known = new Map<string, boolean>();
  const isDated = (text: string): boolean => {
    if (!known.has(text)) known.set(text, isDate(text) || isSerialDate(text));
    return known.get(text) === true;
  };

  for (const line of lines) {
    const date = line.text('date');
    if (isBalanceRow(line)) line.leaveUnbooked('ignored', 'balanceRow');
    else if (isDated(date)) continue;
    else if (isHeader(line)) line.leaveUnbooked('ignored', 'repeatedHeader');
    else if (isTotalRow(line)) line.leaveUnbooked('ignored', 'totalRow');
    else if (isRemark(line)) line.leaveUnbooked('ignored', 'footnote');
  }
  if (!header.cells.some(Boolean)) ignoreAccountRow(lines);
}

/** Some banks give a balance a date and put it in the amount column. A payer's message may say "Saldo" too. */
function isBalanceRow({ cells }: Line): boolean {
  return cells.some(labelsBalance) && cells.every((cell) => labelsBalance(cell) || !isProse(cell.trim()));
}

function isTotalRow(line: Line): boolean {
  const [first = ''] = filled(line);
  return labelsTotal(first) || labelsBalance(first);
}

/** A row with a figure and more beside it is a movement whose date is missing, and gets an error instead. */
function isRemark(line: Line): boolean {
  const cells = filled(line);
  if (cells.length === 1) return !/\d[;,\t]\S.*[;,\t]/.test(cells[0] ?? '');
  return !line.cells.some((cell) => isDate(cell.trim())) && !AMOUNT_FIELDS.some((field) => isFigure(line.text(field)));
}

/** A file without a header may open with the account's details, whose currency stands where other rows have none. */
function ignoreAccountRow([first, ...others]: readonly Line[]): void {
  const index = first?.cells.findIndex(isCurrencyCode) ?? -1;
  if (index >= 0 && others.length > 0 && !others.some((line) => isCurrencyCode(line.cell(index))))
    first?.leaveUnbooked('ignored', 'accountRow');
}

/** Tells a row with an unquoted separator in it. Text that runs over at the end of the row moves nothing. */
export function shiftedRows(
  { header, lines, columns }: Table,
  texts: readonly number[],
  delimiter: Delimiter,
): (line: Line) => boolean {
  const usual = commonest(lines.slice(0, 200).map(({ cells }) => cells.length)) ?? 0;
  const lastFigure = Math.max(
    ...(['date', 'sign', ...AMOUNT_FIELDS] as (keyof ColumnIndexes)[]).map((field) => columns[field] ?? 0),
  );
  const endsInText = header.cells.at(-1) === '' && texts.every((index) => index > lastFigure);
  return (line) => {
    const { cells } = line;
    if (cells.length <= header.cells.length) return false;
    const isSplitFigure = delimiter === ',' && /^\d{1,3}$/.test(line.cell(lastFigure + 1));
    if (endsInText && !isSplitFigure) return false;
    return cells.length > usual || cells.slice(header.cells.length).some((cell) => cell.trim() !== '');
  };
}
