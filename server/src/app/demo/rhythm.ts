import { addMonths, firstDayOfMonth, type IsoDate } from '@ajour/shared-domain/dates';
import { type Money, money, sum } from '@ajour/shared-domain/money';

/** How January to December compare: giving dips in the summer, and peaks before Christmas. */
const WEIGHTS = [0.7, 0.9, 1, 1.1, 1, 0.7, 0.35, 0.65, 1.1, 1.05, 1.2, 2.1];
/** People give round amounts. */
const STEP = 1000;

interface Payment {
  date: IsoDate;
  amount: Money;
}

/**
 * Turns one person's even monthly payments into a real year's. Every fourth person has a standing order, and every
 * fifth pays some months late. Their total stays the same, and so do last month and this one.
 */
export function withRhythm<One extends Payment>(payments: readonly One[], personId: number, today: IsoDate): One[] {
  const earlier = payments.filter(({ date }) => date < addMonths(firstDayOfMonth(today), -1));
  if (personId % 4 === 0) return [...payments];

  const weights = earlier.map(({ date }) => WEIGHTS[Number(date.slice(5, 7)) - 1] ?? 1);
  const total = sum(earlier.map(({ amount }) => amount));
  const weightOf = (months: number): number => weights.slice(0, months).reduce((all, weight) => all + weight, 0);
  const paidAfter = (months: number): number =>
    months === earlier.length ? total : Math.round((total * weightOf(months)) / weightOf(earlier.length) / STEP) * STEP;
  const varied = earlier.map((payment, month) => {
    const isLate = personId % 5 === 2 && month % 3 === 2;
    return {
      ...payment,
      date: (isLate ? earlier[month + 1]?.date : undefined) ?? payment.date,
      amount: money(paidAfter(month + 1) - paidAfter(month)),
    };
  });
  return [...varied.filter(({ amount }) => amount > 0), ...payments.slice(earlier.length)];
}
