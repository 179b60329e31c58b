import type { ColumnIndexes } from '#core/imports';
import type { ColumnSample } from './column-sample';

/** The columns that may hold a payer's name or message, besides the payer's own column. */
export interface TextColumns {
  /** Those that the header or the user says are the message. */
  messages: number[];
  /** Those that may hold anything, and count where a cell reads as words. */
  others: number[];
  /** Both, and the payer's. */
  all: number[];
  /** What stands in every incoming row of such a column, and may well be the account holder's own name. */
  constants: Set<string>;
}

export function textColumnsOf(samples: readonly ColumnSample[], columns: ColumnIndexes, isKnown: boolean): TextColumns {
  const taken = Object.values(columns);
  const free = isKnown ? [] : samples.filter(({ index }) => !taken.includes(index));
  const indexes = (some: readonly ColumnSample[]): number[] => some.map(({ index }) => index);
  const own = (field: 'payer' | 'description'): number[] => (columns[field] === undefined ? [] : [columns[field]]);

  const messages = [...own('description'), ...indexes(free.filter(({ meaning }) => meaning?.role === 'description'))];
  const others = free.filter(({ meaning }) => !meaning || meaning.role === 'payer');
  const payee = samples.filter(({ index, meaning }) => index === columns.payer && meaning?.role === 'payee');

  const amounts = samples[columns.amountIn ?? columns.amount ?? -1]?.figures ?? [];
  const constants = [...others, ...payee].flatMap(({ cells }) => {
    const incoming = cells.filter((_, row) => (amounts[row] ?? 0) > 0);
    return incoming.length > 2 && new Set(incoming).size === 1 && incoming[0] !== '' ? incoming : [];
  });
  return {
    messages,
    others: indexes(others),
    all: [...own('payer'), ...messages, ...indexes(others)],
    constants: new Set(constants),
  };
}
