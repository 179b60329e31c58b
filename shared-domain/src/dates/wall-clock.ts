import { fromDate, parseDateTime, toCalendarDateTime, toZoned } from '@internationalized/date';
import { isIsoDate } from './iso-date';

/** What a clock on the wall shows, as `yyyy-MM-ddTHH:mm:ss`. It has no zone, and sorts as text. */
export type WallClock = string;

const WRITTEN = /^(.{10})(?:[T ]([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?Z?)?$/;

/** Reads a date with or without a time, or gives null. A date alone is the start of that day. */
export function readWallClock(text: string): WallClock | null {
  const [, date = '', hour = '0', minute = '00', second = '00'] = WRITTEN.exec(text) ?? [];
  return isIsoDate(date) ? `${date}T${hour.padStart(2, '0')}:${minute}:${second}` : null;
}

export function wallClockIn(timeZone: string, instant: Date): WallClock {
  return toCalendarDateTime(fromDate(instant, timeZone)).set({ millisecond: 0 }).toString();
}

/** A time that summer time skips is moved forward by the gap. Of one that comes twice, the first is taken. */
export function instantOf(timeZone: string, wallClock: WallClock): Date {
  return toZoned(parseDateTime(wallClock), timeZone, 'compatible').toDate();
}
