import type { Checked } from '@ajour/shared-domain/api';
import {
  type assignUnmatchedPayment,
  type listUnmatchedPayments,
  type PlacedSuggestion,
  type QueueStatus,
  splitProblems,
} from '@ajour/shared-domain/imports';
import { subtract, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import { COUNT, counted } from '#platform/database';
import { conflict, forbidden, refuseAny } from '#platform/refusals';
import { openAccounts } from '../accounts/access';
import { CHURCH, type Place, placesOf, shareOf } from '../accounts/served';
import { amountOf, bookingsOf } from '../bookings/bookings';
import { bookLine, setAside } from '../bookings/decide';
import { shareNamer } from '../bookings/name-shares';
import { replaceBookings, signedShares } from '../bookings/replace-bookings';
import { changeState, getLine, type OpenedLine, type StoredLine } from '../lines/lines';
import { matchingLines, pageOfLines, pageOfWaiting } from '../lines/list-lines';
import { openPlaces, shareFor } from '../routing/destination';
import { signsIn } from '../routing/signs';
import { rankPeople } from '../routing/suggest';
import { loadWorld } from '../routing/world';
import { remember, signsOfLine } from '../rules/remember';
import { dropRule, openRules } from '../rules/rules';
import { obstaclesTo } from '../statements/undo';
import type { Share } from '../tables';
import { isRememberedPayer } from './remembered-payers';

// The queue for programs that know nothing of accounts. Each call is a view of lines.

const statusOf = ({ state, reason, hasWaited }: StoredLine): QueueStatus | undefined => {
  if (state === 'waiting') return 'waiting';
  if (state === 'booked') return hasWaited ? 'assigned' : undefined;
  return reason === 'dismissed' ? 'dismissed' : undefined;
};

async function inQueue(ctx: Context, status: QueueStatus, search?: string): ReturnType<typeof matchingLines> {
  const { teamId, lines } = await matchingLines(ctx, {
    search,
    state: ({ waiting: 'waiting', assigned: 'booked', dismissed: 'setAside' } as const)[status],
  });
  return {
    teamId,
    lines:
      status === 'assigned'
        ? lines.where('hasWaited', '=', 1)
        : status === 'dismissed'
          ? lines.where('reason', '=', 'dismissed')
          : lines,
  };
}

export async function countPayments(ctx: Context): Promise<number> {
  return counted((await inQueue(ctx, 'waiting')).lines.select(COUNT));
}

export async function listPayments(
  ctx: Context,
  { status = 'waiting', ...paging }: Checked<typeof listUnmatchedPayments>,
): Promise<z.output<typeof listUnmatchedPayments.output>> {
  const { teamId, lines } = await inQueue(ctx, status, paging.search);
  const { rows, page } = await (status === 'waiting' ? pageOfWaiting : pageOfLines)(ctx, teamId, lines, paging);
  const accounts = await openAccounts(ctx, teamId);
  const named = await shareNamer(ctx, teamId, []);
  return {
    page,
    rows: rows.map((line) => {
      const account = accounts.find(({ id }) => id === line.accountId);
      const [place = CHURCH, ...others] = account
        ? placesOf(account)
        : [{ ledger: line.ledger ?? 'church', clubId: line.clubId }];
      return {
        ...line,
        status,
        ledger: place.ledger,
        clubName: others.length > 0 ? null : named(shareOf(null, place, ZERO)).clubName,
        amount: status === 'waiting' ? line.rest : line.amount,
        description: line.text,
        reference: line.bankId,
        bookings: line.bookings.flatMap(({ displayName, amount, isHandEntry }) =>
          displayName && !isHandEntry && status === 'assigned' ? { displayName, amount } : [],
        ),
      };
    }),
  };
}

async function getWaiting(ctx: Context, id: number): Promise<OpenedLine> {
  const opened = await getLine(ctx, { id });
  if (opened.line.state !== 'waiting') throw conflict({ code: 'paymentSettled' });
  return opened;
}

export async function suggestPeople(ctx: Context, { id }: { id: number }): Promise<PlacedSuggestion[]> {
  const { line, served } = await getLine(ctx, { id });
  const world = await loadWorld(ctx, line.teamId, served, [line], line.accountId);
  const signs = signsIn(line, world);
  return [...rankPeople(world, line, signs)].slice(0, 3).map(([member, reason]) => {
    const open = openPlaces(world, member, line.date);
    const share = shareFor(world, member, line, signs);
    const { ledger, clubId } =
      open.find((place) => !line.accountId && place.ledger === line.ledger) ??
      (typeof share === 'string' ? (open[0] as Place) : share);
    const { displayName, externalId } = member;
    return {
      personId: member.id,
      displayName,
      externalId,
      reason,
      ledger,
      clubId,
      clubName: world.clubs.find((club) => club.id === clubId)?.name ?? null,
    };
  });
}

export async function assign(ctx: Context, input: Checked<typeof assignUnmatchedPayment>): Promise<void> {
  const opened = await getWaiting(ctx, input.id);
  const { line } = opened;
  const before = await bookingsOf(ctx, line);
  const rest = subtract(line.amount, amountOf(before));
  refuseAny(
    splitProblems(
      rest,
      input.shares.map(({ amount }) => amount),
    ),
  );
  if (input.shares.some(({ ledger }) => !ledgersOf(ctx, line.teamId).includes(ledger))) throw forbidden();
  const { shares } = await replaceBookings(
    ctx,
    opened,
    [...before, ...signedShares({ amount: rest }, input.shares)],
    input,
  );
  const ruleId = input.remember ? await rememberPayer(ctx, opened, shares) : null;
  await changeState(ctx.db, line, { state: 'booked', reason: 'byUser', ruleId });
}

/** This call remembers one person for a payer, and a new choice replaces the old one. */
async function rememberPayer(ctx: Context, opened: OpenedLine, shares: readonly Share[]): Promise<number | null> {
  const signs = await signsOfLine(ctx, opened);
  const { name: payer, key, hasNamesakes } = signs.payer;
  if (shares.length > 1) ctx.warn({ code: 'splitNotRemembered' });
  else if (!payer) ctx.warn({ code: 'noPayerToRemember' });
  else if (hasNamesakes) ctx.warn({ code: 'namesakeNotRemembered', params: { payer } });
  else {
    for (const rule of await openRules(ctx, opened.line.teamId, { payerKey: key }))
      if (
        isRememberedPayer(rule) &&
        rule.accountId === opened.line.accountId &&
        rule.shares[0]?.ledger === shares[0]?.ledger
      )
        await dropRule(ctx, rule);
    return remember(ctx, opened, shares, signs);
  }
  return null;
}

export async function dismiss(ctx: Context, { id }: { id: number }): Promise<void> {
  await getWaiting(ctx, id);
  await setAside(ctx, { id, keepBookings: true });
}

export async function restore(ctx: Context, { id }: { id: number }): Promise<void> {
  const { line } = await getLine(ctx, { id });
  if ((statusOf(line) ?? 'waiting') === 'waiting') throw conflict({ code: 'paymentNotSettled' });
  const bookings = await bookingsOf(ctx, line);
  // Booking refuses a gift that is on a receipt, and names the receipt.
  const obstacles = [...(await obstaclesTo(ctx, line.teamId, bookings)).values()];
  if (obstacles.some((obstacle) => obstacle !== 'importRowsReceipted')) throw conflict({ code: 'assignmentFixed' });
  await bookLine(ctx, { id, shares: [] });
}
