/** A calendar date as `yyyy-MM-dd`. It has no zone, and sorts as text. */
export type IsoDate = string;

const ISO_DATE = /^(19|2\d)\d\d-\d\d-\d\d$/;

export function isIsoDate(text: string): boolean {
  if (!ISO_DATE.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).getUTCDate() === Number(text.slice(8));
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return /^[a-z]/i.test(name);
  } catch {
    return false;
  }
}

const DAY_MS = 86_400_000;

export function addDays(date: IsoDate, days: number): IsoDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: IsoDate, to: IsoDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function firstDayOfMonth(date: IsoDate): IsoDate {
  return `${date.slice(0, 8)}01`;
}

export function isLastDayOfMonth(date: IsoDate): boolean {
  return new Date(Date.parse(date) + DAY_MS).getUTCDate() === 1;
}

export function lastDayOfPreviousMonth(date: IsoDate): IsoDate {
  return addDays(firstDayOfMonth(date), -1);
}

/** Someone born on 29 February has their birthday on 1 March in other years. */
export function ageOn(date: IsoDate, birthDate: IsoDate | null): number | null {
  if (birthDate === null) return null;
  const years = Number(date.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return date.slice(5) < birthDate.slice(5) ? years - 1 : years;
}
