import { type IsoDate, monthEnds, type Period } from '../dates';
import { type Money, type Share, shareRoundedUp, ZERO } from '../money';

/** The share of a target that is due once the date has passed. */
export interface Milestone {
  date: IsoDate;
  share: Share;
}

export interface SeasonDates {
  startDateLocal: IsoDate;
  endDateLocal: IsoDate;
  endTargetDateTimeLocal: IsoDate;
}

export function seasonPeriod(season: Pick<SeasonDates, 'startDateLocal' | 'endDateLocal'>): Period {
  return { from: season.startDateLocal, to: season.endDateLocal };
}

/** One at each month's end up to the end target date, in equal steps. */
export function milestonesOf(season: SeasonDates): Milestone[] {
  const dates = monthEnds({ from: season.startDateLocal, to: season.endTargetDateTimeLocal });
  return dates.map((date, index) => ({ date, share: { parts: index + 1, of: dates.length } }));
}

/** A milestone counts from the day after it, so that paying on the day is on time. */
export function dueOn(date: IsoDate, target: Money, milestones: readonly Milestone[]): Money {
  const passed = milestones.findLast((milestone) => milestone.date < date);
  return passed ? shareRoundedUp(target, passed.share) : ZERO;
}
