import { type ColumnIndexes, type Field, isCurrency, type Remark } from '#core/imports';
import { isCurrencyCode, isDate, isProse, unbookedState } from './cell-words';
import type { ColumnSample } from './column-sample';
import { guessAmounts, guessSign, named } from './guess-amounts';

export interface Guess {
  columns: ColumnIndexes;
  /** Why no column was taken for the amount. */
  doubt?: Remark;
}

const anything = (): boolean => true;

/** Headers decide, where the values bear them out. Values alone decide where headers say nothing. */
export function guessColumns(columns: readonly ColumnSample[]): Guess {
  const amounts = guessAmounts(columns);
  const isSettled = !('code' in amounts);
  const { amount, amountIn, amountOut } = isSettled ? amounts : {};
  const guessed: Partial<Record<Field, ColumnSample | undefined>> = {
    amount,
    amountIn,
    amountOut,
    date: guessDate(columns),
    sign: amount && guessSign(columns, amount),
    currency: guessCurrency(columns, amount ?? amountIn),
    payer: named(columns, 'payer', isProse)[0] ?? named(columns, 'payee', isProse)[0],
    // By the header alone, so that every file of a layout compares the same cells with earlier imports.
    description: byRank(columns, 'description'),
    reference: byRank(columns, 'reference'),
    status: named(columns, 'status', anything)[0] ?? columns.find(holdsStates),
    kind: named(columns, 'kind', anything)[0],
  };
  const indexes = Object.entries(guessed).flatMap(([field, column]) => (column ? [[field, column.index]] : []));
  return { columns: Object.fromEntries(indexes) as ColumnIndexes, ...(isSettled ? {} : { doubt: amounts }) };
}

function byRank(
  columns: readonly ColumnSample[],
  role: 'description' | 'reference' | 'date',
): ColumnSample | undefined {
  return columns
    .filter(({ meaning }) => meaning?.role === role)
    .sort((one, other) => (one.meaning?.rank ?? 0) - (other.meaning?.rank ?? 0))[0];
}

function guessDate(columns: readonly ColumnSample[]): ColumnSample | undefined {
  const best = byRank(columns, 'date');
  // A booking date that is empty all the way down means that nothing is booked yet.
  if (best?.meaning?.rank === 1) return best;
  const [dated] = named(columns, 'date', (cell) => isDate(cell) || unbookedState(cell) !== undefined);
  return dated ?? best ?? columns.find((column) => column.holds(isDate));
}

/** A file may also give the currency of a balance or of a foreign amount. The amount's own stands next to it. */
function guessCurrency(columns: readonly ColumnSample[], amount: ColumnSample | undefined): ColumnSample | undefined {
  const distance = ({ index }: ColumnSample): number => Math.abs(index - (amount?.index ?? 0) - 0.25);
  const byHeader = named(columns, 'currency', isCurrency);
  const byValues = columns.filter((column) => !column.meaning && column.holds(isCurrencyCode));
  return (byHeader.length > 0 ? byHeader : byValues).sort((one, other) => distance(one) - distance(other))[0];
}

/** A status column under an unknown header has few and short values. */
function holdsStates({ meaning, filled }: ColumnSample): boolean {
  const values = [...new Set(filled)];
  return !meaning && values.length <= 3 && values.some((cell) => !cell.includes(' ') && unbookedState(cell));
}
