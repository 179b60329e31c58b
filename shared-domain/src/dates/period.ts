import { addDays, firstDayOfMonth, type IsoDate } from './iso-date';

/** A range of dates that includes both ends. */
export interface Period {
  from: IsoDate;
  to: IsoDate;
}

export function contains(period: Period, date: IsoDate): boolean {
  return period.from <= date && date <= period.to;
}

export function overlap(one: Period, other: Period): boolean {
  return one.from <= other.to && other.from <= one.to;
}

export function clampTo(period: Period, date: IsoDate): IsoDate {
  if (date < period.from) return period.from;
  return date > period.to ? period.to : date;
}

export function lastDayOfMonth(date: IsoDate): IsoDate {
  const day = new Date(date);
  // Day 0 of a month is the day before its first.
  day.setUTCMonth(day.getUTCMonth() + 1, 0);
  return day.toISOString().slice(0, 10);
}

/** The last day of each month that the period touches; the final one is the period's own end. */
export function monthEnds(period: Period): IsoDate[] {
  const ends: IsoDate[] = [];
  for (let end = lastDayOfMonth(period.from); end < period.to; end = lastDayOfMonth(addDays(end, 1))) {
    ends.push(end);
  }
  return [...ends, period.to];
}

export const PERIOD_PRESETS = ['last7Days', 'thisMonth', 'last30Days', 'thisYear', 'lastYear'] as const;
export type PeriodPreset = (typeof PERIOD_PRESETS)[number];

export function calendarYear(year: number): Period {
  return { from: `${year}-01-01`, to: `${year}-12-31` };
}

export function presetPeriod(preset: PeriodPreset, today: IsoDate): Period {
  const year = Number(today.slice(0, 4));
  switch (preset) {
    case 'last7Days':
      return { from: addDays(today, -6), to: today };
    case 'thisMonth':
      return { from: firstDayOfMonth(today), to: lastDayOfMonth(today) };
    case 'last30Days':
      return { from: addDays(today, -29), to: today };
    case 'thisYear':
      return calendarYear(year);
    case 'lastYear':
      return calendarYear(year - 1);
  }
}
