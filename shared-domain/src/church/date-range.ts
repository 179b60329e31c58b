import type { IsoDate, Period } from '../dates';

/** The dates of a local season or a member target, as the calls name them. */
export interface DateRange {
  startDateTimeLocal: IsoDate;
  endDateTimeLocal: IsoDate;
}

export function rangePeriod(range: DateRange): Period {
  return { from: range.startDateTimeLocal, to: range.endDateTimeLocal };
}

export function startsFirst(range: DateRange): boolean {
  return range.startDateTimeLocal <= range.endDateTimeLocal;
}
