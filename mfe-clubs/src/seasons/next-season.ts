import type { ClubSeason } from '@ajour/shared-domain/clubs';
import { addDays, addMonths, daysBetween, type IsoDate } from '@ajour/shared-domain/dates';

type SeasonDates = Pick<
  ClubSeason,
  'name' | 'startDateLocal' | 'endDateLocal' | 'endTargetDateTimeLocal' | 'milestones'
>;

const DAYS_PER_MONTH = 365.25 / 12;

function nextName(name: string): string {
  const next = name.replace(/\b(20\d\d)(?:([/–-])(\d\d)\b)?/g, (_, year: string, sign?: string, short?: string) =>
    [Number(year) + 1, sign, short && String((Number(short) + 1) % 100).padStart(2, '0')].join(''),
  );
  return next === name ? '' : next;
}

/** The latest season's dates, moved on by its length. None if that is no whole number of months. */
export function nextSeason(seasons: readonly SeasonDates[]): SeasonDates | undefined {
  const latest = seasons.find((season) => seasons.every((other) => other.endDateLocal <= season.endDateLocal));
  if (!latest) return undefined;
  const startDateLocal = addDays(latest.endDateLocal, 1);
  const months = Math.round(daysBetween(latest.startDateLocal, startDateLocal) / DAYS_PER_MONTH);
  if (addMonths(latest.startDateLocal, months) !== startDateLocal) return undefined;

  // By way of the day after, so that a month's end stays one.
  const moved = (date: IsoDate): IsoDate => addDays(addMonths(addDays(date, 1), months), -1);
  return {
    // A name such as “2025/26” moves on with a season of one year.
    name: months === 12 ? nextName(latest.name) : '',
    startDateLocal,
    endDateLocal: moved(latest.endDateLocal),
    endTargetDateTimeLocal: moved(latest.endTargetDateTimeLocal),
    milestones: latest.milestones.map((milestone) => ({ ...milestone, date: moved(milestone.date) })),
  };
}
