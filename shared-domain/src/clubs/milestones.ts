import type { Problem } from '../api';
import { contains, type IsoDate, monthEnds, type Period } from '../dates';
import { type Money, type Share, shareRoundedUp } from '../money';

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

/** A milestone as a season sets it. The percentage is cumulative. */
export interface OwnMilestone {
  date: IsoDate;
  percentage: number;
}

export function milestoneProblems(season: SeasonDates, milestones: readonly OwnMilestone[]): Problem[] {
  const problem = (code: Problem['code']): Problem[] => [{ code, field: 'milestones' }];
  const period = { from: season.startDateLocal, to: season.endTargetDateTimeLocal };
  if (milestones.some(({ date }) => !contains(period, date))) return problem('milestoneOutsideSeason');
  const isRising = milestones.every(({ date, percentage }, index) => {
    const before = milestones[index - 1];
    return !before || (before.date < date && before.percentage < percentage);
  });
  if (!isRising) return problem('milestonesNotRising');
  return (milestones.at(-1)?.percentage ?? 100) === 100 ? [] : problem('milestonesIncomplete');
}

/** The season's own, or else one at each month's end up to the end target date, in equal steps. */
export function milestonesOf(season: SeasonDates & { milestones?: readonly OwnMilestone[] }): Milestone[] {
  if (season.milestones?.length) {
    return season.milestones.map(({ date, percentage }) => ({
      date,
      share: { parts: Math.round(percentage * 100), of: 10_000 },
    }));
  }
  const dates = monthEnds({ from: season.startDateLocal, to: season.endTargetDateTimeLocal });
  return dates.map((date, index) => ({ date, share: { parts: index + 1, of: dates.length } }));
}

/** A milestone counts from the day after it, so that paying on the day is on time. */
export function shareDueOn(date: IsoDate, milestones: readonly Milestone[]): Share {
  return milestones.findLast((milestone) => milestone.date < date)?.share ?? { parts: 0, of: 1 };
}

export function dueOn(date: IsoDate, target: Money, milestones: readonly Milestone[]): Money {
  return shareRoundedUp(target, shareDueOn(date, milestones));
}
