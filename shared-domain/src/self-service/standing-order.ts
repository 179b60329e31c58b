import { addMonths, type IsoDate } from '../dates';
import { type Money, money } from '../money';
import type { Instalment } from './instalments';

/** Most steps fall due at a month's end, and a transfer may take some days. */
const DAY = 25;
const WHOLE_UNIT = 100;

export interface StandingOrder {
  amount: Money;
  firstDate: IsoDate;
  lastDate: IsoDate;
}

/**
 * The least whole amount a month that meets every coming step of the schedule, which holds running sums. What falls due
 * before the first payment is left out, since it is asked for at once. One payment alone makes no standing order.
 */
export function standingOrder(schedule: readonly Instalment[], paid: Money, today: IsoDate): StandingOrder | null {
  const thisMonth = `${today.slice(0, 8)}${DAY}`;
  const firstDate = thisMonth > today ? thisMonth : addMonths(thisMonth, 1);
  const covered = Math.max(paid, ...schedule.filter(({ date }) => date < firstDate).map(({ amount }) => amount));
  const coming = schedule.filter(({ amount }) => amount > covered);
  const end = coming.at(-1);
  if (!end) return null;

  const dates: IsoDate[] = [];
  for (let date = firstDate; date <= end.date; date = addMonths(date, 1)) dates.push(date);
  const monthly = coming.map(({ date, amount }) => (amount - covered) / dates.filter((day) => day <= date).length);
  const amount = money(Math.ceil(Math.max(...monthly) / WHOLE_UNIT) * WHOLE_UNIT);
  const lastDate = dates[Math.ceil((end.amount - covered) / amount) - 1] ?? firstDate;
  return lastDate > firstDate ? { amount, firstDate, lastDate } : null;
}
