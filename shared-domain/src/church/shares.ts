import { type IsoDate, isLastDayOfMonth, type Period } from '../dates';
import { divideHalfUp, type Money, money, shareRoundedUp, subtract } from '../money';

/** An amount that is spread evenly over the calendar months that its period touches. */
export interface SpreadAmount extends Period {
  amount: Money;
}

const monthNumber = (date: IsoDate): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
export const monthsTouched = ({ from, to }: Period): number => monthNumber(to) - monthNumber(from) + 1;

/** The running sum of the shares of the months before this one, rounded up. */
function dueBefore(target: SpreadAmount, month: number): Money {
  const parts = Math.max(0, month - monthNumber(target.from));
  return shareRoundedUp(target.amount, { parts, of: monthsTouched(target) });
}

/**
 * The sum of the target's shares that fall due in the period.
 * A share falls due on its month's last day, and the final one on the end date.
 */
export function dueIn(target: SpreadAmount, { from, to }: Period): Money {
  const byEnd = to >= target.to ? target.amount : dueBefore(target, monthNumber(to) + Number(isLastDayOfMonth(to)));
  return subtract(byEnd, from > target.to ? target.amount : dueBefore(target, monthNumber(from)));
}

/** The mean share. A month's own share may differ from it by one minor unit. */
export function monthlyAmount(target: SpreadAmount): Money {
  return money(Number(divideHalfUp(BigInt(target.amount), BigInt(monthsTouched(target)))));
}
