import { fromDate, parseDate, toCalendarDate } from '@internationalized/date';
import type { IsoDate } from './iso-date';

// What needs the calendar library, which most screens do without.

export function dateIn(timeZone: string, instant: Date): IsoDate {
  return toCalendarDate(fromDate(instant, timeZone)).toString();
}

export function addMonths(date: IsoDate, months: number): IsoDate {
  return parseDate(date).add({ months }).toString();
}
