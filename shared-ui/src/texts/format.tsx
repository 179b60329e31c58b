import type { IsoDate } from '@ajour/shared-domain/dates';
import { intlTag } from '@ajour/shared-domain/languages';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { I18nProvider } from 'react-aria-components';
import { collatorOf, formatAmount, formatDate, formatNumber, TWO_DECIMALS } from './formatters';
import { useLocale } from './i18n';

export interface TeamFormats {
  currency: string;
  timeZone: string;
  /** The team's today, never the browser's. */
  today: IsoDate;
}

export interface Format extends TeamFormats {
  /** The locale as `Intl` knows it. */
  tag: string;
  /** With 2 decimals and no currency, for tables. */
  amount(amount: number): string;
  money(amount: number): string;
  /** As `money`, without the decimals of a whole amount. */
  headline(amount: number): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** Takes 52.22 for 52.22%. */
  percent(percentage: number): string;
  date(date: IsoDate, options?: Intl.DateTimeFormatOptions): string;
  /** A moment, in the team's zone. */
  dateTime(instant: string): string;
  compare(one: string, other: string): number;
}

const TeamFormatsContext = createContext<TeamFormats>({
  currency: 'EUR',
  timeZone: 'UTC',
  today: new Date().toISOString().slice(0, 10),
});

export function FormatProvider({ team, children }: { team?: TeamFormats | undefined; children: ReactNode }): ReactNode {
  const outer = use(TeamFormatsContext);
  return (
    <I18nProvider locale={intlTag(useLocale())}>
      <TeamFormatsContext value={team ?? outer}>{children}</TeamFormatsContext>
    </I18nProvider>
  );
}

export function useFormat(): Format {
  const tag = intlTag(useLocale());
  const { currency, timeZone, today } = use(TeamFormatsContext);
  return useMemo(
    () => ({
      tag,
      currency,
      timeZone,
      today,
      amount: (amount) => formatAmount(tag, amount),
      money: (amount) => formatNumber(tag, amount, { style: 'currency', currency, ...TWO_DECIMALS }),
      headline: (amount) =>
        formatNumber(tag, amount, {
          style: 'currency',
          currency,
          ...TWO_DECIMALS,
          trailingZeroDisplay: 'stripIfInteger',
        }),
      number: (value, options) => formatNumber(tag, value, options),
      percent: (percentage) => formatNumber(tag, percentage / 100, { style: 'percent', ...TWO_DECIMALS }),
      date: (date, options) => formatDate(tag, date, options),
      dateTime: (instant) =>
        new Date(instant).toLocaleString(tag, { dateStyle: 'medium', timeStyle: 'short', timeZone }),
      compare: (one, other) => collatorOf(tag).compare(one, other),
    }),
    [tag, currency, timeZone, today],
  );
}
