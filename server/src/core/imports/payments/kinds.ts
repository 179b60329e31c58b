import type { EntryKind } from '@ajour/shared-domain/ledger';
import { wordKey } from '../reader/headers';

const KIND_WORDS: Partial<Record<EntryKind, string>> = {
  payment: ', payment, betaling, innbetaling, wpłata, zahlung, einzahlung, pago',
  refund: 'refund, refusjon, tilbakebetaling, zwrot, erstattung, rückerstattung, terugbetaling, reembolso, devolución',
  opening:
    'opening, opening balance, inngående saldo, åpningssaldo, saldo początkowe, anfangssaldo, beginsaldo, saldo inicial',
};
const KINDS = new Map(
  Object.entries(KIND_WORDS).flatMap(([kind, words]) =>
    words.split(',').map((word) => [wordKey(word), kind as EntryKind]),
  ),
);

/** The kind of entry that a cell names. An empty one is a payment. */
export function kindNamed(cell: string): EntryKind | undefined {
  return cell ? KINDS.get(wordKey(cell)) : 'payment';
}
