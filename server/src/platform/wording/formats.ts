import type { IsoDate } from '@ajour/shared-domain/dates';
import { intlTag, type Locale } from '@ajour/shared-domain/languages';
import { type Money, toAmount } from '@ajour/shared-domain/money';

/** How one locale writes dates and amounts, for the texts that the server words. */
export interface Formats {
  date(date: IsoDate): string;
  longDate(date: IsoDate): string;
  number(value: number): string;
  amount(amount: Money): string;
  money(amount: Money): string;
}

// Making a format costs far more than using one, and a team's people share a few locales.
const made = new Map<string, Formats>();

function makeFormats(locale: Locale, currency: string): Formats {
  const tag = intlTag(locale);
  const dates = (options: Intl.DateTimeFormatOptions): Formats['date'] => {
    const { format } = new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' });
    return (date) => format(new Date(date));
  };
  const amounts = (options: Intl.NumberFormatOptions): Formats['amount'] => {
    const { format } = new Intl.NumberFormat(tag, { ...options, minimumFractionDigits: 2, maximumFractionDigits: 2 });
    return (amount) => format(toAmount(amount));
  };
  return {
    date: dates({ day: '2-digit', month: '2-digit', year: 'numeric' }),
    longDate: dates({ dateStyle: 'long' }),
    number: new Intl.NumberFormat(tag).format,
    amount: amounts({}),
    money: amounts({ style: 'currency', currency }),
  };
}

export function formatsOf(locale: Locale, currency: string): Formats {
  const key = `${locale} ${currency}`;
  const formats = made.get(key) ?? makeFormats(locale, currency);
  made.set(key, formats);
  return formats;
}
