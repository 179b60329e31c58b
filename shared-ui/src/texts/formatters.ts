import { type IsoDate, isIsoDate } from '@ajour/shared-domain/dates';

const numberFormats = new Map<string, Intl.NumberFormat>();

/** Making a format costs far more than using one, and a table uses it per cell. */
export function formatNumber(tag: string, value: number, options: Intl.NumberFormatOptions = {}): string {
  const key = tag + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(tag, options);
  numberFormats.set(key, format);
  return format.format(value);
}

const collators = new Map<string, Intl.Collator>();

export function collatorOf(tag: string): Intl.Collator {
  const collator = collators.get(tag) ?? new Intl.Collator(tag, { numeric: true });
  collators.set(tag, collator);
  return collator;
}

export const TWO_DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

export function formatAmount(tag: string, amount: number): string {
  return formatNumber(tag, amount, TWO_DECIMALS);
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** A calendar date has no zone, so it is read and written as UTC and never shifts. */
export function formatDate(
  tag: string,
  date: IsoDate,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  if (!isIsoDate(date)) return date;
  const key = tag + JSON.stringify(options);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' });
  dateFormats.set(key, format);
  return format.format(new Date(date));
}
