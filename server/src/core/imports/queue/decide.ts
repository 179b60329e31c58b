import type { Checked } from '@ajour/shared-domain/api';
import { type assignUnmatchedPayment, splitProblems } from '@ajour/shared-domain/imports';
import { signedFor } from '@ajour/shared-domain/ledger';
import { assertNotErased, clubs, personInReach } from '#core/directory';
import { type Ledger, ledgerNamed } from '#core/ledger';
import { audit, type Context } from '#platform/calls';
import { conflict, forbidden, invalid, notFound, refuseAny } from '#platform/refusals';
import { undoPayments } from '../history/undo';
import { payerKey } from '../matching/words';
import { admitPayment, type Destination, entryOf, openDestination, type Payment } from '../payments/destination';
import { confirmEntries, findHandEntered, type HandEntered, seesEntry } from '../payments/hand-entered';
import { auditHiddenDuplicates } from '../payments/hidden-ledger';
import { rememberPayer } from './remembered-payers';
import { candidatesFor, textOf } from './suggestions';
import { getQueued, ledgersOf, type Queued, setStatus } from './waiting';

type Assignment = Checked<typeof assignUnmatchedPayment>;
type Share = Payment & { destination: Destination };

/** Read under the team's lock, so of two people who settle it at once, the second is told. */
async function getWaiting(ctx: Context, id: number): Promise<Queued> {
  const payment = await getQueued(ctx, id);
  if (payment.status !== 'waiting' || payment.matchedByImportId) throw conflict({ code: 'paymentSettled' });
  return payment;
}

async function placeShares(ctx: Context, payment: Queued, shares: Assignment['shares']): Promise<Share[]> {
  const { teamId, date, description, reference } = payment;
  const kind = payment.amount < 0 ? 'refund' : 'payment';
  // One per club, so that its locks judge the shares together.
  const destinations = new Map<number | null, Destination>();
  const open = async (ledger: Ledger, clubId: number | null): Promise<Destination> => {
    if (clubId !== null) await clubs.getIn(ctx, teamId, clubId, 'clubId');
    const destination = destinations.get(clubId) ?? (await openDestination(ctx.db, ledger, clubId));
    destinations.set(clubId, destination);
    return destination;
  };

  const placed: Share[] = [];
  for (const share of shares) {
    if (!ledgersOf(ctx, teamId).includes(share.ledger)) throw forbidden();
    const person = await personInReach(ctx, share.personId, 'personId');
    if (person.teamId !== teamId) throw notFound('personId');
    assertNotErased(person);
    const ledger = ledgerNamed(ctx, share.ledger);
    const clubId = ledger.clubFor(person.clubId, share.clubId);
    const destination = clubId === undefined ? undefined : await open(ledger, clubId);
    if (!destination?.takes(person, date))
      throw invalid({ code: 'payeeNotInClub', params: { name: person.displayName } });
    placed.push({ person, date, kind, amount: signedFor(kind, share.amount), description, reference, destination });
  }
  return placed;
}

export async function assign(ctx: Context, { id, shares, remember, bookAnyway }: Assignment): Promise<void> {
  const payment = await getWaiting(ctx, id);
  const { teamId, importId, line } = payment;
  refuseAny(
    splitProblems(
      payment.amount,
      shares.map(({ amount }) => amount),
    ),
  );
  const placed = await placeShares(ctx, payment, shares);
  const byHand = await findHandEntered(ctx, teamId, bookAnyway ? [] : placed);

  for (const share of placed) {
    const { destination, person, date, amount } = share;
    const entered = byHand.get(share);
    if (entered) {
      const name = person.displayName;
      if (seesEntry(ctx, teamId, entered))
        ctx.warn({ code: 'confirmedHandEntry', params: { name, date: entered.date } });
      else ctx.warn({ code: 'paymentKnown', params: { name } });
      continue;
    }
    const lock = admitPayment(destination, share);
    if (lock) throw conflict(lock);
    if (destination.isOutsideSeasons(date)) ctx.warn({ code: 'outsideSeasons', params: { date } });
    await destination.ledger.addEntries(ctx, [
      { ...entryOf(share, teamId, importId, line), clubId: destination.clubId },
    ]);
    await audit(ctx, {
      record: 'unmatchedPayments',
      recordId: id,
      action: 'book',
      visibleTo: destination.ledger.permission,
      teamId,
      personId: person.id,
      after: { clubId: destination.clubId, date, amount },
    });
  }
  const confirmed = [...byHand.values()];
  await confirmEntries(ctx, confirmed, importId);
  await auditHiddenDuplicates(ctx, teamId, confirmed.filter((entry) => !seesEntry(ctx, teamId, entry)).length);
  await setStatus(ctx, payment, 'assign', JSON.stringify(confirmed));
  if (remember) await rememberChoice(ctx, payment, placed);
}

/** The payment is booked also where its payer cannot be remembered, and the user is told why. */
async function rememberChoice(ctx: Context, payment: Queued, [share, ...others]: readonly Share[]): Promise<void> {
  const { teamId, payer } = payment;
  if (!share || others.length > 0) return ctx.warn({ code: 'splitNotRemembered' });
  if (!payer || !payerKey(payer)) return ctx.warn({ code: 'noPayerToRemember' });
  const directory = await candidatesFor(ctx.db, teamId, textOf({ payer, description: null, reference: null }));
  if (directory.namesIn(payer).some(({ members }) => members.length > 1))
    return ctx.warn({ code: 'namesakeNotRemembered', params: { payer } });
  await rememberPayer(ctx, { teamId, ledger: share.destination.ledger.name, payer, personId: share.person.id });
}

export async function dismiss(ctx: Context, { id }: { id: number }): Promise<void> {
  await setStatus(ctx, await getWaiting(ctx, id), 'dismiss');
}

export async function restore(ctx: Context, { id }: { id: number }): Promise<void> {
  const payment = await getQueued(ctx, id);
  if (payment.status === 'waiting') throw conflict({ code: 'paymentNotSettled' });
  const { blocked, personIds, remove } = await undoPayments(ctx, payment.teamId, payment.importId, payment.line);
  if (blocked.length > 0) throw conflict({ code: 'assignmentFixed' });
  await remove();
  await confirmEntries(ctx, JSON.parse(payment.confirmedEntries) as HandEntered[], null);
  // A choice that is taken back must not go on matching.
  await ctx.db
    .deleteFrom('rememberedPayers')
    .where('teamId', '=', payment.teamId)
    .where('payerKey', '=', payerKey(payment.payer ?? ''))
    .where('ledger', 'in', ledgersOf(ctx, payment.teamId))
    .where('personId', 'in', [0, ...personIds])
    .execute();
  await setStatus(ctx, payment, 'restore');
}
