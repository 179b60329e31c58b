import type { QueueStatus } from '@ajour/shared-domain/imports';
import { LEDGER_NAMES, LEDGER_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import { fold } from '@ajour/shared-domain/text';
import type { SelectQueryBuilder } from 'kysely';
import { type Context, records } from '#platform/calls';
import { COUNT, counted, type Db, insertAll, isAmong, type Row, type Tables } from '#platform/database';
import { notFound } from '#platform/refusals';
import type { LinePayment } from '../payments/destination';

export type Queued = Row<'unmatchedPayments'>;

const audited = ['date', 'amount'] as const;
const RECORDS = {
  club: records('unmatchedPayments', { visibleTo: LEDGER_PERMISSION.club, audited }),
  church: records('unmatchedPayments', { visibleTo: LEDGER_PERMISSION.church, audited }),
};

export function ledgersOf(ctx: Context, teamId: number): LedgerName[] {
  return LEDGER_NAMES.filter((ledger) => ctx.can(LEDGER_PERMISSION[ledger], teamId));
}

/** To someone who does not see its ledger, a payment does not exist. */
export async function getQueued(ctx: Context, id: number): Promise<Queued> {
  const payment = await RECORDS.club.get(ctx, id);
  if (!ledgersOf(ctx, payment.teamId).includes(payment.ledger)) throw notFound();
  return payment;
}

export async function setStatus(
  ctx: Context,
  payment: Queued,
  action: 'assign' | 'dismiss' | 'restore',
  confirmedEntries = '[]',
): Promise<void> {
  const status = ({ assign: 'assigned', dismiss: 'dismissed', restore: 'waiting' } as const)[action];
  await RECORDS[payment.ledger].update(ctx, payment, { status, confirmedEntries }, action);
}

export function inQueue(
  db: Db,
  teamId: number,
  ledgers: readonly LedgerName[],
  status: QueueStatus = 'waiting',
): SelectQueryBuilder<Tables, 'unmatchedPayments', object> {
  return db
    .selectFrom('unmatchedPayments')
    .where('unmatchedPayments.teamId', '=', teamId)
    .where('status', '=', status)
    .where('matchedByImportId', 'is', null)
    .where('ledger', 'in', ledgers);
}

export function countWaiting(db: Db, teamId: number, ledgers: readonly LedgerName[]): Promise<number> {
  return counted(inQueue(db, teamId, ledgers).select(COUNT));
}

export function queueSearchText({
  payer,
  description,
  reference,
}: Pick<Queued, 'payer' | 'description' | 'reference'>): string {
  return fold(`${payer ?? ''} ${description ?? ''} ${reference ?? ''}`);
}

export function enqueue(
  db: Db,
  origin: Pick<Queued, 'teamId' | 'importId' | 'ledger' | 'clubId'>,
  payments: readonly Omit<LinePayment, 'person'>[],
): Promise<void> {
  const rows = payments.map(({ line: { number: line, payer }, date, amount, description, reference }) => ({
    ...origin,
    line,
    date,
    amount,
    payer,
    description,
    reference,
    searchText: queueSearchText({ payer, description, reference }),
    status: 'waiting' as const,
  }));
  return insertAll(db, 'unmatchedPayments', rows);
}

/** Takes out of the queue the payments that a later import could match. */
export async function markMatched(db: Db, ids: readonly number[], importId: number): Promise<void> {
  await db
    .updateTable('unmatchedPayments')
    .set({ matchedByImportId: importId })
    .where(isAmong(db, 'id', ids))
    .execute();
}
