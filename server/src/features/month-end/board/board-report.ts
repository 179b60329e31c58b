import type { Checked } from '@ajour/shared-domain/api';
import {
  addDays,
  addMonths,
  contains,
  firstDayOfMonth,
  lastDayOfMonth,
  monthEnds,
  type Period,
} from '@ajour/shared-domain/dates';
import { type Money, sum } from '@ajour/shared-domain/money';
import type { boardReport, getBoardReport } from '@ajour/shared-domain/month-end';
import type * as z from 'zod';
import { closedMonthFinder, reconcile } from '#core/banking';
import { ledgerNamed, ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import { sumOf } from '#platform/database';
import { assertForwards } from '#platform/lists';
import { type Books, openBooks } from '../journal/books';
import { feesIn } from '../journal/postings';
import { placeHeading, type Receipt, receiptsIn } from '../receipts';

export type Report = z.output<typeof boardReport>;
type Summed = Pick<Receipt, 'date' | 'kind' | 'accountId' | 'amount'> & { heading: string };
type Due = { heading: string; amount: Money };

const amountOf = (some: readonly { amount: Money }[]): Money => sum(some.map(({ amount }) => amount));
const isPaid = ({ kind }: Summed): boolean => kind === 'payment' || kind === 'refund';

/** A period that ends with February does so a year earlier too, whichever of the two is a leap year. */
const yearBefore = ({ from, to }: Period): Period => ({
  from: addMonths(from, -12),
  to: addDays(addMonths(addDays(to, 1), -12), -1),
});

async function summedReceipts(ctx: Context, teamId: number, period: Period): Promise<Summed[]> {
  const columns = ['date', 'kind', 'accountId', 'clubId', 'fundId'] as const;
  const found = [];
  for (const { query } of receiptsIn(ctx, teamId, period))
    found.push(
      await query
        .select([...columns, sumOf('amount').as('amount')])
        .groupBy(columns)
        .execute(),
    );
  return found.flat().map((row) => ({ ...row, heading: placeHeading(row) }));
}

async function dueIn(ctx: Context, teamId: number, period: Period): Promise<Due[]> {
  const found = [];
  for (const ledger of ledgersOf(ctx, teamId)) found.push(await ledgerNamed(ctx, ledger).dueIn(ctx.db, teamId, period));
  return found.flat().map((due) => ({ amount: due.amount, heading: placeHeading(due) }));
}

async function accountsIn(ctx: Context, { accounts }: Books, period: Period): Promise<Report['accounts']> {
  const closingOf = await closedMonthFinder(
    ctx.db,
    accounts.map(({ id }) => id),
  );
  const shown = [];
  for (const { id: accountId, name } of accounts) {
    const proof = await reconcile(ctx, { id: accountId, fromDate: period.from, toDate: period.to });
    const isClosed = monthEnds(period).every((date) => closingOf({ accountId, date }));
    shown.push({
      ...proof,
      accountId,
      name,
      isClosed,
      openPoints: proof.gaps.length + proof.unexplainedPayouts.length,
    });
  }
  return shown;
}

export async function boardReportOf(ctx: Context, input: Checked<typeof getBoardReport>): Promise<Report> {
  assertForwards(input);
  const books = await openBooks(ctx, await ctx.currentTeam());
  const { id: teamId, today } = books.team;
  const period = { from: input.fromDate, to: input.toDate };
  // A period that runs on is compared only as far as it has come.
  const soFar = contains(period, today) ? { ...period, to: today } : period;
  const charted = { from: addMonths(firstDayOfMonth(soFar.to), -11), to: lastDayOfMonth(soFar.to) };
  const [from = period.from] = [period.from, charted.from].sort();
  const all = await summedReceipts(ctx, teamId, { from: addMonths(from, -12), to: charted.to });
  const within = (days: Period): Summed[] => all.filter(({ date }) => contains(days, date));
  const [now, before] = [within(soFar), within(yearBefore(soFar))];

  // Most gifts name no fund, so a target type that no gift names is shown with the church's own.
  const named = new Set([...now, ...before].map(({ heading }) => heading));
  const due = (await dueIn(ctx, teamId, soFar)).map((one) =>
    one.heading.startsWith('fund:') && !named.has(one.heading) ? { ...one, heading: 'church' } : one,
  );
  const figuresOf = (isWanted: (one: Due) => boolean): Report['totals'] => ({
    received: amountOf(now.filter(isWanted).filter(isPaid)),
    due: amountOf(due.filter(isWanted)),
    lastYear: amountOf(before.filter(isWanted).filter(isPaid)),
    otherIncome: amountOf(now.filter(isWanted).filter(({ kind }) => kind === 'otherIncome')),
    work: amountOf(now.filter(isWanted).filter(({ kind }) => kind === 'work')),
  });

  const months = [];
  for (const to of monthEnds(charted)) {
    const month = { from: firstDayOfMonth(to), to };
    const [received, lastYear] = [month, yearBefore(month)].map((days) => amountOf(within(days).filter(isPaid))) as [
      Money,
      Money,
    ];
    months.push({ month: month.from, received, lastYear, due: amountOf(await dueIn(ctx, teamId, month)) });
  }
  const isOnAccounts = ({ accountId }: Summed): boolean => books.accounts.some(({ id }) => id === accountId);
  return {
    rows: [...books.headings.values()].flatMap(({ heading, name }) => {
      const figures = figuresOf((one) => one.heading === heading);
      return Object.values(figures).some((amount) => amount !== 0) ? { heading, name, ...figures } : [];
    }),
    totals: figuresOf(() => true),
    fees: await feesIn(ctx, books.accounts, period),
    offAccounts: amountOf(now.filter((one) => (isPaid(one) || one.kind === 'otherIncome') && !isOnAccounts(one))),
    months,
    accounts: await accountsIn(ctx, books, period),
  };
}
