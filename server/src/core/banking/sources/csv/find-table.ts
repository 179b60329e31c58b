import { DELIMITERS } from '@ajour/shared-domain/imports';
import { bestShape, type CountHeaders, type Shape } from '#core/imports';
import { isDate, isFigure } from './cell-words';
import { meaningOf } from './header-words';

const MIN_COLUMNS = 3;

/** A statement's header names a date and an amount, and holds neither. Account details above it fail one or the other. */
const countStatementHeaders: CountHeaders = (cells) => {
  if (cells.length < MIN_COLUMNS || cells.some(isDate)) return 0;
  const roles = new Set(cells.flatMap((cell) => meaningOf(cell)?.role ?? []));
  return roles.has('date') && (roles.has('amount') || roles.has('amountIn')) ? roles.size : 0;
};

const isDated = ({ header: { cells } }: Shape): boolean => cells.length >= MIN_COLUMNS && cells.some(isDate);
const isMovement = (row: Shape): boolean =>
  isDated(row) && row.header.cells.some((cell) => isFigure(cell) && !isDate(cell));

export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

/** Where the movements start: below a known header, or else at the first rows that hold a date and a figure. */
export function findTable(text: string, shapes: readonly Shape[]): Shape | undefined {
  const byWords = bestShape(shapes, countStatementHeaders);
  if (byWords?.knownHeaders) return byWords;

  const [rows = []] = DELIMITERS.map((delimiter) => shapes.filter((shape) => shape.delimiter === delimiter)).sort(
    (one, other) => other.filter(isMovement).length - one.filter(isMovement).length,
  );
  const width = commonest(rows.filter(isMovement).map(({ header }) => header.cells.length));
  if (!width) return undefined;

  const isHeader = ({ header: { cells } }: Shape): boolean =>
    cells.filter(Boolean).length >= Math.max(MIN_COLUMNS, width / 2) &&
    !cells.some((cell) => isDate(cell) || isFigure(cell));
  const start = rows.findIndex((row) => isMovement(row) && row.header.cells.length === width);
  const header = rows.slice(0, start).findLast(isHeader);
  if (header) return header;

  const { delimiter, header: first, bodyStart } = rows.find(isDated) as Shape;
  return {
    delimiter,
    header: { line: first.line - 1, cells: Array.from({ length: width }, () => '') },
    bodyStart: text.lastIndexOf('\n', bodyStart - 2) + 1,
  };
}
