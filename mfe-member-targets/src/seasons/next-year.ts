import type { LocalSeason } from '@ajour/shared-domain/church';
import { addDays, addMonths, type IsoDate } from '@ajour/shared-domain/dates';

type Year = Pick<LocalSeason, 'name' | 'startDateTimeLocal' | 'endDateTimeLocal'>;

/** The twelve months after the latest season, or this calendar year for the first. */
export function nextYear(seasons: readonly Pick<Year, 'endDateTimeLocal'>[], today: IsoDate): Year {
  const lastDay = seasons
    .map(({ endDateTimeLocal }) => endDateTimeLocal)
    .sort()
    .at(-1);
  const startDateTimeLocal = lastDay ? addDays(lastDay, 1) : `${today.slice(0, 4)}-01-01`;
  const endDateTimeLocal = addDays(addMonths(startDateTimeLocal, 12), -1);
  const [first, last] = [startDateTimeLocal.slice(0, 4), endDateTimeLocal.slice(0, 4)];
  return { name: first === last ? first : `${first}/${last.slice(2)}`, startDateTimeLocal, endDateTimeLocal };
}
