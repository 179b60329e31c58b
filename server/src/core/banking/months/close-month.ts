import { lastDayOfMonth } from '@ajour/shared-domain/dates';
import { audit, type Context } from '#platform/calls';
import { conflict } from '#platform/refusals';
import type { Account } from '../accounts/access';
import { readerOf } from '../accounts/served';
import { routeAfterAll } from '../bookings/decide';
import { changeState } from '../lines/lines';
import { waits } from '../routing/verdict';
import { closedMonthFinder, monthOf } from './closed-months';

function trace(ctx: Context, account: Account, action: 'close' | 'reopen', values: object): Promise<void> {
  const { id: accountId, teamId } = account;
  return audit(ctx, {
    record: 'bankAccounts',
    recordId: accountId,
    action,
    visibleTo: readerOf(account),
    teamId,
    after: { accountId, ...values },
  });
}

export async function closeMonth(ctx: Context, account: Account, month: string): Promise<void> {
  const { db } = ctx;
  const { id: accountId, teamId } = account;
  const date = `${month}-01`;
  if (month >= monthOf((await ctx.team(teamId)).today)) throw conflict({ code: 'monthNotOver', params: { month } });
  if ((await closedMonthFinder(db, [accountId]))({ accountId, date }))
    throw conflict({ code: 'monthClosed', params: { month } });
  const last = await db
    .selectFrom('bankLines')
    .select(({ fn }) => fn.max('id').as('id'))
    .where('accountId', '=', accountId)
    .executeTakeFirst();
  await db
    .insertInto('closedMonths')
    .values({ teamId, accountId, month, closedAt: ctx.now.toISOString(), lastLineId: last?.id ?? 0 })
    .execute();
  await trace(ctx, account, 'close', { startDate: date, endDate: lastDayOfMonth(date) });
}

/** The lines that came late are then booked as if they had come now. */
export async function reopenMonth(ctx: Context, account: Account, month: string, reason: string): Promise<void> {
  const { db } = ctx;
  const [startDate, endDate] = [`${month}-01`, lastDayOfMonth(`${month}-01`)];
  const removed = await db
    .deleteFrom('closedMonths')
    .where((where) => where.and({ accountId: account.id, month }))
    .returning('id')
    .execute();
  if (removed.length === 0) throw conflict({ code: 'monthNotClosed', params: { month } });
  await trace(ctx, account, 'reopen', { startDate, endDate, reason });
  const late = await db
    .selectFrom('bankLines')
    .selectAll()
    .where((where) => where.and({ accountId: account.id, reason: 'monthClosed' }))
    .where((where) => where.between('date', startDate, endDate))
    // Money in goes first, so that a refund finds its payment.
    .orderBy('amount', 'desc')
    .execute();
  for (const line of late) {
    // Routing goes by names, and a name that was typed at a provider must never book a payment.
    const isForTreasurer = line.sourceId !== null && line.nature !== 'fee' && line.nature !== 'payout';
    await (isForTreasurer
      ? changeState(db, line, waits('cameLate'))
      : routeAfterAll(ctx, { line, account, served: account }));
  }
}
