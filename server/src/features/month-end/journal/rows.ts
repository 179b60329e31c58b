import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Locale } from '@ajour/shared-domain/languages';
import { money, sum } from '@ajour/shared-domain/money';
import type { journalRow } from '@ajour/shared-domain/month-end';
import type * as z from 'zod';
import { groupBy } from '#platform/lists';
import { monthEndTexts } from '../wording';
import type { Books } from './books';
import type { JournalEntry } from './entries';
import { lineIdOf } from './postings';

export type ShownRow = z.output<typeof journalRow>;

interface Options {
  fromDate: IsoDate;
  dailySums?: boolean | undefined;
}

const VOUCHER_ORDER = new Intl.Collator('en', { numeric: true });

function summedByDay(entries: readonly JournalEntry[]): JournalEntry[] {
  const alike = ({
    date,
    kind,
    debit,
    credit,
    debitAccount,
    creditAccount,
    department,
    isCorrection,
    amount,
  }: JournalEntry): string =>
    [date, kind, debit, credit, debitAccount, creditAccount, department, isCorrection, amount > 0].join(' ');
  return [...groupBy(entries, alike).values()].map((day) => {
    const first = day[0] as JournalEntry;
    return {
      ...first,
      voucher: `S${first.date.replaceAll('-', '')}`,
      amount: sum(day.map(({ amount }) => amount)),
      text: '',
      personId: null,
    };
  });
}

/** The entries as a bookkeeper takes them: in order, in words, and with no amount below 0. */
export function rowsOf(
  books: Books,
  locale: Locale,
  entries: readonly JournalEntry[],
  { fromDate, dailySums }: Options,
): ShownRow[] {
  const t = monthEndTexts(locale);
  const nameOf = (heading: string): string => books.headings.get(heading)?.name ?? t('headings.gone');
  const words = {
    fee: t('kinds.fee'),
    payout: t('kinds.payout'),
    deposit: t('kinds.deposit'),
    refund: t('kinds.refund'),
  };
  return (dailySums ? summedByDay(entries) : entries)
    .toSorted((one, other) => one.date.localeCompare(other.date) || VOUCHER_ORDER.compare(one.voucher, other.voucher))
    .map((entry, position) => {
      const { voucher, date, kind, amount, department, isCorrection } = entry;
      const sides = [
        { number: entry.debitAccount, name: nameOf(entry.debit) },
        { number: entry.creditAccount, name: nameOf(entry.credit) },
      ] as const;
      const [debit, credit] = amount > 0 ? sides : [sides[1], sides[0]];
      const subject = kind === 'income' ? entry.text || nameOf(entry.credit) : words[kind];
      const prefix = isCorrection ? t('kinds.correction', { date }) : kind === 'income' && amount < 0 && words.refund;
      return {
        position,
        voucher,
        // The bookkeeper may have closed the earlier period, so its correction is dated in this one.
        date: date < fromDate ? fromDate : date,
        debitAccount: debit.number,
        debitName: debit.name,
        creditAccount: credit.number,
        creditName: credit.name,
        amount: money(Math.abs(amount)),
        currency: books.team.currency,
        text: prefix ? `${prefix}: ${subject}` : subject,
        department,
        bankLineId: lineIdOf(entry),
        personId: entry.personId ?? null,
        isCorrection: isCorrection === 1,
      };
    });
}

/** The names of the headings that these rows use and that have no number. */
export function missingIn(rows: readonly ShownRow[]): string[] {
  const missing = new Set<string>();
  for (const { debitAccount, debitName, creditAccount, creditName } of rows) {
    if (!debitAccount) missing.add(debitName);
    if (!creditAccount) missing.add(creditName);
  }
  return [...missing];
}
