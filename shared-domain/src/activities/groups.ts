import { addDays, dateIn, type IsoDate } from '../dates';

export const ACTIVITY_GROUPS = ['finished', 'today', 'thisWeek', 'next'] as const;
export type ActivityGroup = (typeof ACTIVITY_GROUPS)[number];

function sundayOf(date: IsoDate): IsoDate {
  return addDays(date, (7 - new Date(date).getUTCDay()) % 7);
}

/** Days are compared as calendar dates, since one with a change of summer time does not have 24 hours. */
export function activityGroup(start: Date, finish: Date, now: Date, timeZone: string): ActivityGroup {
  if (finish < now) return 'finished';
  const today = dateIn(timeZone, now);
  const firstDay = dateIn(timeZone, start);
  if (firstDay <= today) return 'today';
  return firstDay <= sundayOf(today) ? 'thisWeek' : 'next';
}
