import { addDays, type IsoDate, lastDayOfPreviousMonth } from '../dates';
import type { Money } from '../money';
import type { Instalment } from './instalments';

/** The shares of a target that are worth a word, in percent. */
export const MILESTONES = [100, 75, 50, 25] as const;
const CELEBRATED_DAYS = 30;

export interface TrackRecord {
  /** The month ends in a row, up to the last one, by which all that was due had been paid. */
  monthsOnTrack: number;
  /** The highest milestone that recent payments have passed. */
  milestone: number | null;
}

/** `schedule` holds running sums. `payments` are those that make up `paid`, less any balance that was brought in. */
export function trackRecord(
  { target, paid, due }: { target: Money; paid: Money; due: Money },
  schedule: readonly Instalment[],
  payments: readonly Instalment[],
  today: IsoDate,
): TrackRecord {
  const paidBy = (day: IsoDate): number =>
    payments.reduce((rest: number, { date, amount }) => (date > day ? rest - amount : rest), paid);
  const wasOnTrack = (day: IsoDate): boolean => {
    const dueThen = schedule.findLast(({ date }) => date <= day)?.amount ?? 0;
    return dueThen > 0 && paidBy(day) >= dueThen;
  };

  let monthsOnTrack = 0;
  for (let end = lastDayOfPreviousMonth(today); paid >= due && wasOnTrack(end); end = lastDayOfPreviousMonth(end))
    monthsOnTrack += 1;

  const before = paidBy(addDays(today, -CELEBRATED_DAYS));
  const passed = MILESTONES.find((percent) => before * 100 < target * percent && target * percent <= paid * 100);
  return { monthsOnTrack, milestone: (target > 0 && passed) || null };
}
