import type { Checked } from '@ajour/shared-domain/api';
import type { getGivingByMonth, getGivingThisYear, givingMonth } from '@ajour/shared-domain/church';
import {
  addMonths,
  calendarYear,
  contains,
  firstDayOfMonth,
  lastDayOfMonth,
  monthEnds,
  type Period,
} from '@ajour/shared-domain/dates';
import { isAccepted } from '@ajour/shared-domain/ledger';
import { type Money, money, subtract, sum } from '@ajour/shared-domain/money';
import { sql } from 'kysely';
import type * as z from 'zod';
import { otherIncomeIn } from '#core/banking';
import type { Context } from '#platform/calls';
import { type Db, sumOf } from '#platform/database';
import { givenIn, IS_NOT_CASH } from './contributions/sums';
import { passedPart, sharesIn } from './progress';
import { isToOtherFund } from './targets/funds';
import { targetGroupsIn } from './targets/target-groups';

/** Returns the function that says how much of the team's accepted targets falls in a part of the period. */
async function loadAcceptedShares(db: Db, teamId: number, period: Period): Promise<(part: Period) => Money> {
  const accepted = (await targetGroupsIn(db, teamId, period)).filter(({ status }) => isAccepted(status));
  return (part) => sum(accepted.map((group) => money(group.personIds.length * sharesIn(part, [group]))));
}

export async function givingByMonth(
  ctx: Context,
  { asOf }: Checked<typeof getGivingByMonth>,
): Promise<z.output<typeof givingMonth>[]> {
  const { db } = ctx;
  const { id: teamId, today } = await ctx.currentTeam();
  const year = { from: addMonths(firstDayOfMonth(asOf ?? today), -11), to: lastDayOfMonth(asOf ?? today) };
  const targetIn = await loadAcceptedShares(db, teamId, year);

  const byDay = givenIn(db, teamId, year).select('date').groupBy('date');
  const income = otherIncomeIn(db, { teamId, ledger: 'church', fromDate: year.from, toDate: year.to })
    .select([sumOf('amount').as('amount'), 'date'])
    .groupBy('date');
  const days = await byDay
    .select(sql<string>`'all'`.as('part'))
    .unionAll(byDay.where(IS_NOT_CASH).select(sql<string>`'notCash'`.as('part')))
    .unionAll(income.select(sql<string>`'income'`.as('part')))
    .execute();

  return monthEnds(year).map((to) => {
    const month = { from: firstDayOfMonth(to), to };
    const total = (wanted: string): Money =>
      sum(days.filter(({ part, date }) => part === wanted && contains(month, date)).map(({ amount }) => amount));
    return {
      month: month.from,
      target: targetIn(month),
      cash: subtract(total('all'), total('notCash')),
      other: total('notCash'),
      otherIncome: total('income'),
    };
  });
}

export async function givingThisYear(ctx: Context): Promise<z.output<typeof getGivingThisYear.output>> {
  const { db } = ctx;
  const { id: teamId, today } = await ctx.currentTeam();
  const year = calendarYear(Number(today.slice(0, 4)));
  const lastYear = { from: addMonths(year.from, -12), to: addMonths(today, -12) };
  const targetIn = await loadAcceptedShares(db, teamId, year);
  const sums = await db
    .selectNoFrom([
      givenIn(db, teamId, year).as('given'),
      givenIn(db, teamId, year).where(isToOtherFund(year)).as('otherFunds'),
      givenIn(db, teamId, lastYear).as('givenLastYear'),
    ])
    .$castTo<Record<'given' | 'otherFunds' | 'givenLastYear', Money>>()
    .executeTakeFirstOrThrow();
  return {
    given: sums.given,
    towardTargets: subtract(sums.given, sums.otherFunds),
    target: targetIn(year),
    due: targetIn(passedPart(year, today)),
    givenLastYear: sums.givenLastYear,
  };
}
