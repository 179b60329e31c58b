import type { DateRange } from '@ajour/shared-domain/church';
import { type WallClock, wallClockIn } from '@ajour/shared-domain/dates';
import type { Team } from '#platform/calls';
import type { Instant } from '#platform/database';
import type { Dated } from './tables';

export function dateColumns(range: DateRange): Dated {
  return { startDate: range.startDateTimeLocal, endDate: range.endDateTimeLocal };
}

export function dateRange(row: Dated): DateRange {
  return { startDateTimeLocal: row.startDate, endDateTimeLocal: row.endDate };
}

export function localTime({ timeZone }: Team, instant: Instant | null): WallClock | null {
  return instant && wallClockIn(timeZone, new Date(instant));
}
