import type { IsoDate } from '@ajour/shared-domain/dates';
import { LEDGER_PERMISSION, signedFor } from '@ajour/shared-domain/ledger';
import { money, toAmount } from '@ajour/shared-domain/money';
import { changeRowsOfLines } from '#core/imports';
import { findHandEntered, ledgersOf } from '#core/ledger';
import { audit, type Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict, invalid } from '#platform/refusals';
import type { OpenedLine } from '../lines/lines';
import type { Share } from '../tables';
import { amountOf, type Booking, bookingsOf, isHandEntry } from './bookings';
import { checkShare, type GivenShare } from './check-shares';
import { openGate } from './gate';
import { shareNamer } from './name-shares';
import { blankBookings, originOf, removeBookings, writeBookings } from './write-bookings';

/** A share that is as it was stays untouched, so that the rest of a line can be booked although that share is locked. */
function sortOut(
  before: readonly Booking[],
  wanted: readonly GivenShare[],
): { kept: Booking[]; removed: Booking[]; added: GivenShare[] } {
  const removed = [...before];
  const kept: Booking[] = [];
  const added = wanted.filter((share) => {
    const at = removed.findIndex(
      (booking) =>
        booking.personId === (share.personId ?? null) &&
        booking.ledger === share.ledger &&
        booking.clubId === (share.clubId ?? booking.clubId) &&
        booking.fundId === (share.fundId ?? null) &&
        booking.giver === (share.giver || null) &&
        booking.amount === share.amount,
    );
    if (at >= 0) kept.push(...removed.splice(at, 1));
    return at < 0;
  });
  return { kept, removed, added };
}

/** Gives each share the sign of its line. Together they must not exceed it. */
export function signedShares(line: Pick<Row<'bankLines'>, 'amount'>, shares: readonly GivenShare[]): GivenShare[] {
  if (line.amount > 0 && shares.some(({ amount }) => amount < 0))
    throw invalid({ code: 'negativeAmount', field: 'shares' });
  const signed = shares.map((share) => ({
    ...share,
    amount: signedFor(line.amount < 0 ? 'refund' : 'payment', share.amount),
  }));
  const [amount, total] = [line.amount, amountOf(signed)].map((value) => toAmount(money(Math.abs(value)))) as [
    number,
    number,
  ];
  if (total > amount) throw invalid({ code: 'sharesExceedLine', field: 'shares', params: { amount, total } });
  return signed;
}

function traceShare(
  ctx: Context,
  line: Row<'bankLines'>,
  action: 'book' | 'unbook',
  { personId, ledger, clubId, fundId, amount }: Share,
): Promise<void> {
  const values = { [action === 'book' ? 'after' : 'before']: { ledger, clubId, fundId, date: line.date, amount } };
  return audit(ctx, {
    record: 'bankLines',
    recordId: line.id,
    action,
    visibleTo: LEDGER_PERMISSION[ledger],
    teamId: line.teamId,
    personId,
    ...values,
  });
}

/** Makes the shares the line's bookings, within the locks. It returns them, and whether any earlier booking went. */
export async function replaceBookings(
  ctx: Context,
  { line, account, served }: OpenedLine,
  wanted: readonly GivenShare[],
  { bookAnyway = false }: { bookAnyway?: boolean | undefined } = {},
): Promise<{ shares: Share[]; isUndone: boolean }> {
  const { teamId, date } = line;
  if (line.reason === 'lumpSum') throw conflict({ code: 'lumpSumReplaced' });
  const { kept, removed, added: given } = sortOut(await bookingsOf(ctx, line), wanted);
  if (removed.some(({ ledger }) => !ledgersOf(ctx, teamId).includes(ledger)))
    throw conflict({ code: 'assignmentFixed' });
  const added: (Share & { date: IsoDate })[] = [];
  for (const share of given) added.push({ ...(await checkShare(ctx, teamId, served, share, date)), date });

  const gate = await openGate(ctx, teamId, [...removed, ...added]);
  await removeBookings(ctx, removed.filter(isHandEntry));
  const byHand = await findHandEntered(ctx, teamId, bookAnyway ? [] : added);
  const booked = added.filter((share) => !byHand.has(share));
  const lock = gate.admit([...removed.filter((booking) => !isHandEntry(booking)), ...booked]);
  if (lock) throw conflict(lock);

  await removeBookings(ctx, removed);
  if (kept.length > 0 && added.length > 0) await blankBookings(ctx, [line.id]);
  await writeBookings(
    ctx,
    added.map((share) => ({ origin: originOf(line, account?.kind, share), share, confirms: byHand.get(share) })),
  );
  if (removed.length > 0) await changeRowsOfLines(ctx.db, [line.id], { personId: null });
  for (const share of removed) await traceShare(ctx, line, 'unbook', share);
  for (const share of added) await traceShare(ctx, line, 'book', share);

  const named = await shareNamer(ctx, teamId, [...byHand.keys()]);
  for (const [share, entry] of byHand)
    ctx.warn({ code: 'confirmedHandEntry', params: { name: named(share).displayName ?? '', date: entry.date } });
  if (booked.some((share) => gate.rulesOf(share).isOutsideSeasons(date)))
    ctx.warn({ code: 'outsideSeasons', params: { date } });
  return { shares: [...kept, ...added], isUndone: removed.length > 0 };
}
