import type { Checked } from '@ajour/shared-domain/api';
import type {
  answerMaybeDuplicate,
  bankLine,
  bookBankLine,
  bookBankLines,
  setBankLineAside,
} from '@ajour/shared-domain/banking';
import { subtract } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { changeRowsOfLines } from '#core/imports';
import type { Context } from '#platform/calls';
import { conflict } from '#platform/refusals';
import { assertDeposit } from '../income/deposits';
import { describeLine } from '../lines/describe-lines';
import { changeState, getLine, mayTakeOver, type OpenedLine, traceLine } from '../lines/lines';
import { restoreLumpSums } from '../lines/lump-sums';
import { assertMonthsOpen } from '../months/closed-months';
import { routeLine } from '../routing/route-line';
import { waits } from '../routing/verdict';
import { loadWorld } from '../routing/world';
import { remember } from '../rules/remember';
import { dropRuleMadeFrom } from '../rules/rules';
import { amountOf, bookingsOf } from './bookings';
import { openGate } from './gate';
import { replaceBookings, signedShares } from './replace-bookings';

type Output = z.output<typeof bankLine>;

export async function bookLine(ctx: Context, input: Checked<typeof bookBankLine>): Promise<void> {
  const opened = await getLine(ctx, input);
  const { line } = opened;
  const { shares, isUndone } = await replaceBookings(ctx, opened, signedShares(line, input.shares), input);
  // A choice that is taken back must not go on booking.
  if (isUndone) await dropRuleMadeFrom(ctx, line);
  const isWhole = amountOf(shares) === line.amount;
  if (input.remember && !isWhole) ctx.warn({ code: 'restNotRemembered' });
  const ruleId = input.remember && isWhole ? await remember(ctx, opened, shares) : isUndone ? null : line.ruleId;
  const reason = isWhole ? 'byUser' : shares.length > 0 ? 'partlyBooked' : 'reopened';
  if (line.state === 'setAside' && shares.length === 0) await traceLine(ctx, opened, 'restore');
  await changeState(ctx.db, line, { state: isWhole ? 'booked' : 'waiting', reason, ruleId });
}

export async function bookAndDescribe(ctx: Context, input: Checked<typeof bookBankLine>): Promise<Output> {
  await bookLine(ctx, input);
  return describeLine(ctx, input.id);
}

export async function bookLines(ctx: Context, { lines, remember }: Checked<typeof bookBankLines>): Promise<void> {
  for (const line of lines) await bookLine(ctx, { ...line, remember });
}

export async function setAside(ctx: Context, input: Checked<typeof setBankLineAside>): Promise<Output> {
  const opened = await getLine(ctx, input);
  const { line } = opened;
  const { countedBatchId = null, note } = input;
  if ((!input.keepBookings || line.reason === 'lumpSum') && (await replaceBookings(ctx, opened, [])).isUndone)
    await dropRuleMadeFrom(ctx, line);
  const rest = subtract(line.amount, amountOf(await bookingsOf(ctx, line)));
  if (rest === 0) throw conflict({ code: 'nothingToSetAside' });
  if (countedBatchId) await assertDeposit(ctx, opened, countedBatchId, rest);
  await changeState(ctx.db, line, {
    state: 'setAside',
    reason: countedBatchId ? 'deposit' : 'dismissed',
    note: note || null,
    countedBatchId,
  });
  await traceLine(ctx, opened, 'setAside', { note });
  return describeLine(ctx, line.id);
}

export async function answerDuplicate(ctx: Context, input: Checked<typeof answerMaybeDuplicate>): Promise<void> {
  const opened = await getLine(ctx, input);
  if (opened.line.reason !== 'maybeDuplicate') throw conflict({ code: 'paymentSettled' });
  await (input.isSame ? joinTwin(ctx, opened) : routeAfterAll(ctx, opened));
}

async function joinTwin(ctx: Context, opened: OpenedLine): Promise<void> {
  const { line, served } = opened;
  const twin = await ctx.db.selectFrom('bankLines').selectAll().where('id', '=', line.twinId).executeTakeFirst();
  if (!twin) throw conflict({ code: 'twinGone' });
  await traceLine(ctx, opened, 'merge');
  // The bank did count it on this account, although the money is booked in a ledger that the account does not serve.
  if (twin.accountId !== line.accountId && !mayTakeOver(served, twin, await bookingsOf(ctx, twin)))
    return changeState(ctx.db, line, { state: 'setAside', reason: 'bookedBefore' });
  // A repeat can be dropped from a closed month, but no booked line can be brought into one.
  if (twin.accountId !== line.accountId) await assertMonthsOpen(ctx.db, [line]);
  await changeRowsOfLines(ctx.db, [line.id], { bankLineId: twin.id });
  await ctx.db.deleteFrom('bankLines').where('id', '=', line.id).execute();
  await ctx.db.updateTable('bankLines').set({ accountId: line.accountId }).where('id', '=', twin.id).execute();
  await restoreLumpSums(ctx.db, line.teamId);
}

/** Routes a line that was kept from it when it came. */
export async function routeAfterAll(ctx: Context, opened: OpenedLine): Promise<void> {
  const { line, served } = opened;
  await traceLine(ctx, opened, 'restore');
  const verdict = routeLine(await loadWorld(ctx, line.teamId, served, [line], line.accountId), line);
  if (verdict.state !== 'booked') return changeState(ctx.db, line, verdict);
  const gate = await openGate(ctx, line.teamId, verdict.shares);
  if (gate.admit(verdict.shares.map((share) => ({ ...share, date: line.date }))))
    return changeState(ctx.db, line, waits('locked'));
  await replaceBookings(ctx, opened, verdict.shares);
  await changeState(ctx.db, line, { state: 'booked', reason: verdict.reason, ruleId: verdict.ruleId ?? null });
}
