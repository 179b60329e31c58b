import type { IsoDate } from '@ajour/shared-domain/dates';
import type { EntryKind } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { Insertable } from 'kysely';
import { type EntryColumns, type EntryLock, type EntryRules, entrySearchText, type Ledger } from '#core/ledger';
import type { Context } from '#platform/calls';
import { type Db, rowsOf } from '#platform/database';
import type { KnownPerson } from '../people-lookup';
import type { Line } from '../reader/line';

export interface Payment {
  person: Pick<KnownPerson, 'id' | 'externalId' | 'displayName' | 'clubId'>;
  date: IsoDate;
  kind: EntryKind;
  amount: Money;
  description: string | null;
  reference: string | null;
}

export type LinePayment = Payment & { line: Line };

/** Where payments are booked: a club, or the church. */
export interface Destination extends EntryRules {
  ledger: Ledger;
  clubId: number | null;
}

export async function openDestination(db: Db, ledger: Ledger, clubId: number | null): Promise<Destination> {
  return { ...(await ledger.loadRules(db, clubId)), ledger, clubId };
}

/** Says what stops the payment, or counts it in. */
export function admitPayment({ admit, clubId }: Destination, { person, date, amount }: Payment): EntryLock | undefined {
  return admit({ after: { clubId, personId: person.id, date, amount } });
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
  ctx: Context,
  { ledger, clubId }: Destination,
  teamId: number,
  importId: number,
  payments: readonly LinePayment[],
): Promise<void> {
  return ledger.addEntries(
    ctx,
    rowsOf(payments, (payment) => ({ ...entryOf(payment, teamId, importId, payment.line.number), clubId })),
  );
}
