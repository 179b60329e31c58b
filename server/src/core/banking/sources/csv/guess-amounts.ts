import type { Remark } from '#core/imports';
import { isBalanceOf, isOpeningAndClosing, showsHiddenSigns } from './balances';
import { directionOf, isDate, isFigure, withoutDirection } from './cell-words';
import type { ColumnSample } from './column-sample';
import type { Role } from './header-words';

export type AmountColumns = Partial<Record<'amount' | 'amountIn' | 'amountOut', ColumnSample | undefined>>;

/** More columns of figures than this are not compared: no statement has them. */
const MOST_COMPARED = 8;

const isMoney = (cell: string): boolean => isFigure(cell) && !isDate(cell);
const hasDecimals = (cell: string): boolean => /[.,](\d\d?|-)\D*$/.test(cell);

/** The columns whose header gives them this role, the best first. One with values of the right sort beats an empty one. */
export function named(columns: readonly ColumnSample[], role: Role, test: (cell: string) => boolean): ColumnSample[] {
  const ranked = columns
    .filter(({ meaning }) => meaning?.role === role)
    .sort((one, other) => (one.meaning?.rank ?? 0) - (other.meaning?.rank ?? 0));
  return [...ranked.filter((column) => column.holds(test)), ...ranked.filter(({ filled }) => filled.length === 0)];
}

function alike(one: ColumnSample, other: ColumnSample): Remark {
  return { code: 'twoColumns', params: { field: 'amount', one: one.name, other: other.name } };
}

export function guessAmounts(columns: readonly ColumnSample[]): AmountColumns | Remark {
  const isAmountOrDash = (cell: string): boolean => isMoney(cell) || cell === '-';
  const [amountIn] = named(columns, 'amountIn', isAmountOrDash);
  const [amountOut] = named(columns, 'amountOut', isAmountOrDash);
  const [amount, rival] = named(columns, 'amount', isMoney);
  if (amountIn && (!amount || (amountOut && amountIn.filled.length + amountOut.filled.length > 0)))
    return { amountIn, amountOut };
  if (amount && rival?.meaning?.rank === amount.meaning?.rank && rival?.filled.length) return alike(amount, rival);
  // One that is full of bad values is still the amount, so that each gets its own error.
  const headed = (role: Role): ColumnSample | undefined => columns.find(({ meaning }) => meaning?.role === role);
  if (amount ?? headed('amount')) return { amount: amount ?? headed('amount') };
  return headed('amountIn') ? { amountIn: headed('amountIn'), amountOut } : byValues(columns, amountOut);
}

/** Among columns whose headers say nothing, the amount is the one figure that is no running balance. */
function byValues(columns: readonly ColumnSample[], amountOut: ColumnSample | undefined): AmountColumns | Remark {
  const figures = columns.filter(
    (column) =>
      (!column.meaning || column.meaning.role === 'sign') && column.holds(isMoney) && column.figures.some(Boolean),
  );
  const withDecimals = figures.filter(({ filled }) => filled.some(hasDecimals));
  const candidates = withDecimals.length > 0 ? withDecimals : figures;
  const [first, second] = candidates;
  if (!first) return {};
  if (!second) return amountOut ? { amountIn: first, amountOut } : onlyFigure(first, figures);
  if (candidates.length > MOST_COMPARED) return alike(first, second);

  const [one, other, ...more] = candidates.filter((column) => !isBalance(column, candidates));
  if (one && !other) return { amount: one };
  if (!one || !other) return alike(first, second);
  const isPair = more.length === 0 && one.figures.every((figure, row) => !figure || !other.figures[row]);
  if (!isPair || one.hasNegatives === other.hasNegatives) return alike(one, other);
  return one.hasNegatives ? { amountIn: other, amountOut: one } : { amountIn: one, amountOut: other };
}

/** The one column with decimals can still be the balance, of amounts that are all whole. */
function onlyFigure(column: ColumnSample, figures: readonly ColumnSample[]): AmountColumns {
  return { amount: figures.find((other) => other !== column && isBalanceOf(column.figures, other.figures)) ?? column };
}

function isBalance(column: ColumnSample, all: readonly ColumnSample[]): boolean {
  const others = all.filter((other) => other !== column);
  const merged = (one: ColumnSample, other: ColumnSample): (number | undefined)[] =>
    one.figures.map((figure, row) => figure || other.figures[row]);
  const follows = others.some((one) => others.some((other) => isBalanceOf(column.figures, merged(one, other))));
  // Opening plus amount is closing, and so is amount plus opening: only their order tells them apart.
  const [before, after] = [all[all.indexOf(column) - 1], all[all.indexOf(column) + 1]];
  const isPaired = (opening?: ColumnSample, closing?: ColumnSample): boolean =>
    Boolean(opening && closing) &&
    all.some(
      (amount) =>
        amount.index > (closing?.index ?? 0) &&
        isOpeningAndClosing(opening?.figures ?? [], closing?.figures ?? [], amount.figures),
    );
  return follows || isPaired(column, after) || isPaired(before, column);
}

/** A column of words such as Af and Bij. Amounts with a sign of their own need none, unless its header says that it is one. */
export function guessSign(columns: readonly ColumnSample[], amount: ColumnSample): ColumnSample | undefined {
  const isDirection = (cell: string): boolean => directionOf(cell) !== undefined;
  const byHeader = columns.find(
    ({ meaning, filled, index }) => meaning?.role === 'sign' && filled.length > 0 && index !== amount.index,
  );
  if (amount.hasNegatives) return byHeader?.holds(isDirection) ? byHeader : undefined;
  const distance = ({ index }: ColumnSample): number => Math.abs(index - amount.index);
  // A dash also stands for an empty cell, and a column of text may say "Deposit" in most rows.
  const byValues = columns.filter((column) => {
    const directions = new Set(column.filled.map(directionOf));
    const isOneWay = directions.size === 1 && column.filled.some((cell) => cell !== '-');
    const isFreeText =
      column.meaning?.role === 'payer' ||
      (column.meaning?.role === 'description' && column.filled.length < column.cells.length);
    return !isFreeText && column.holds(isDirection) && (isOneWay || (directions.has(1) && directions.has(-1)));
  });
  return byHeader ?? byValues.sort((one, other) => distance(one) - distance(other))[0];
}

/** Whether amounts without a sign, and without a column for one, include money that went out. */
export function lacksSigns(columns: readonly ColumnSample[], amount: ColumnSample): boolean {
  if (amount.hasNegatives || amount.filled.some((cell) => withoutDirection(cell).direction)) return false;
  return columns.some(
    (column) => column !== amount && column.holds(isMoney) && showsHiddenSigns(column.figures, amount.figures),
  );
}
