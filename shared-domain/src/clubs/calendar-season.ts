import type { ClubSeason } from './season-calls';

type SeasonTerms = Pick<ClubSeason, 'name' | 'startDateLocal' | 'endDateLocal' | 'endTargetDateTimeLocal'>;

/** The season that most associations start with. */
export function calendarSeason(year: number): SeasonTerms {
  const end = `${year}-12-31`;
  return { name: String(year), startDateLocal: `${year}-01-01`, endDateLocal: end, endTargetDateTimeLocal: end };
}
