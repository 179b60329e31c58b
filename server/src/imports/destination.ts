import type { IsoDate } from '@ajour/shared-domain/dates';
import type { EntryKind, LedgerName } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { Insertable } from 'kysely';
import type { Lock } from '../clubs/locks';
import { rowsOf } from '../database/batches';
import { entrySearchText } from '../ledger/entries';
import type { EntryColumns } from '../ledger/tables';
import type { KnownPerson } from './people-lookup';
import type { Line } from './reader/line';

export interface Payment {
  person: Pick<KnownPerson, 'id' | 'externalId' | 'displayName' | 'clubId'>;
  date: IsoDate;
  kind: EntryKind;
  amount: Money;
  description: string | null;
  reference: string | null;
}

export type LinePayment = Payment & { line: Line };

/** Where payments are booked: a club, or the church ledger. */
export interface PaymentDestination {
  ledger: LedgerName;
  clubId: number | null;
  takes(person: Pick<KnownPerson, 'id' | 'clubId'>, date: IsoDate): boolean;
  /** Says what stops the payment, or counts it in. */
  admit(payment: Payment): Lock | undefined;
  isOutsideSeasons(date: IsoDate): boolean;
  book(entries: Iterable<Insertable<EntryColumns>>): Promise<void>;
}

export function entryOf(
  { person, date, kind, amount, description, reference }: Payment,
  teamId: number,
  importId: number,
  importLine: number,
): Insertable<EntryColumns> {
  const searchText = entrySearchText(description, reference);
  return { teamId, personId: person.id, date, kind, amount, description, reference, searchText, importId, importLine };
}

export function bookLines(
  destination: PaymentDestination,
  teamId: number,
  importId: number,
  payments: readonly LinePayment[],
): Promise<void> {
  return destination.book(rowsOf(payments, (payment) => entryOf(payment, teamId, importId, payment.line.number)));
}
