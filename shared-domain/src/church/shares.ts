import { addDays, type IsoDate, lastDayOfMonth, type Period } from '../dates';
import { divideHalfUp, type Money, money, shareRoundedUp, subtract } from '../money';

/** An amount that is spread evenly over the calendar months that its period touches. */
export interface SpreadAmount extends Period {
  amount: Money;
}

const monthNumber = (date: IsoDate): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
export const monthsTouched = ({ from, to }: Period): number => monthNumber(to) - monthNumber(from) + 1;

/** The running sum, rounded up. A share falls due on its month's last day, and the final one on the end date. */
function dueBy(target: SpreadAmount, date: IsoDate): Money {
  if (date >= target.to) return target.amount;
  const monthsEnded = monthNumber(date) - monthNumber(target.from) + Number(date === lastDayOfMonth(date));
  return shareRoundedUp(target.amount, { parts: Math.max(0, monthsEnded), of: monthsTouched(target) });
}

/** The sum of the target's shares that fall due in the period. */
export function dueIn(target: SpreadAmount, { from, to }: Period): Money {
  return subtract(dueBy(target, to), dueBy(target, addDays(from, -1)));
}

/** The mean share. A month's own share may differ from it by one minor unit. */
export function monthlyAmount(target: SpreadAmount): Money {
  return money(Number(divideHalfUp(BigInt(target.amount), BigInt(monthsTouched(target)))));
}
