import type { IsoDate } from '@ajour/shared-domain/dates';
import { intlTag, type Locale } from '@ajour/shared-domain/languages';
import { type Money, toAmount } from '@ajour/shared-domain/money';
import { type Translate, translatorOf } from '../../translator';
import en from './locales/en.json';
import no from './locales/no.json';
import pl from './locales/pl.json';

const textsIn = translatorOf({ en, no, pl });

/** The words and formats of one locale. */
export interface Wording {
  t: Translate<typeof en>;
  date(date: IsoDate): string;
  longDate(date: IsoDate): string;
  number(value: number): string;
  amount(amount: Money): string;
  money(amount: Money): string;
}

// Making a format costs far more than using one, and a team's statements share a few locales.
const made = new Map<string, Wording>();

function makeWording(locale: Locale, currency: string): Wording {
  const tag = intlTag(locale);
  const dates = (options: Intl.DateTimeFormatOptions): Wording['date'] => {
    const { format } = new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' });
    return (date) => format(new Date(date));
  };
  const amounts = (options: Intl.NumberFormatOptions): Wording['amount'] => {
    const { format } = new Intl.NumberFormat(tag, { ...options, minimumFractionDigits: 2, maximumFractionDigits: 2 });
    return (amount) => format(toAmount(amount));
  };
  return {
    t: textsIn(locale),
    date: dates({ day: '2-digit', month: '2-digit', year: 'numeric' }),
    longDate: dates({ dateStyle: 'long' }),
    number: new Intl.NumberFormat(tag).format,
    amount: amounts({}),
    money: amounts({ style: 'currency', currency }),
  };
}

export function wordingOf(locale: Locale, currency: string): Wording {
  const key = `${locale} ${currency}`;
  const wording = made.get(key) ?? makeWording(locale, currency);
  made.set(key, wording);
  return wording;
}
