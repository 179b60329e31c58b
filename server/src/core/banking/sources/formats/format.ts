import { type IsoDate, isIsoDate, lastDayOfMonth, type Period } from '@ajour/shared-domain/dates';
import { type Encoding, MAX_ROWS } from '@ajour/shared-domain/imports';
import { type Money, money } from '@ajour/shared-domain/money';
import { UnreadableFile } from '#core/imports';
import type { Batch, LineFacts } from '../source';

/** One entry of a bank's report. What a format does not give is left out. */
export interface Reported
  extends Pick<LineFacts, 'date' | 'amount'>,
    Partial<Pick<LineFacts, 'payer' | 'payerAccount' | 'text' | 'reference' | 'bankId'>> {
  /** The bank's own words for the kind of entry. */
  label?: string | null;
  isReturn?: boolean;
  isPending?: boolean;
  batch?: Batch;
}

/** One statement of one account. */
export interface AccountReport {
  /** Equal for reports whose ids can be compared. */
  layout: string;
  account: string | null;
  currency: string | null;
  opening?: { date: IsoDate; amount: Money } | undefined;
  closing?: { date: IsoDate; amount: Money } | undefined;
  period?: Period | undefined;
  entries: Reported[];
}

/** A bank's format that is no table. A reader throws `UnreadableFile` for what it cannot read for certain. */
export interface Format {
  name: string;
  recognises(head: string): boolean;
  /** The code page that the file names, or that its dialect is known to use. */
  codePage?(head: string): Encoding | undefined;
  /** `pieces` are the file's text, in order. */
  read(pieces: Iterable<string>, today: IsoDate): AccountReport[];
}

/** An amount such as `12.50` or `12,5`. Decimals past the second must be zeros. */
export function decimalAmount(written: string): Money {
  const [, whole, decimals = ''] =
    /^\+?0*(\d{1,13})(?:[.,](\d{0,2})0*)?$/.exec(written.replace(/^(?=[.,]\d)/, '0')) ?? [];
  if (whole === undefined) throw new UnreadableFile('unreadableAmount', { value: written.slice(0, 40) });
  return money(Number(whole) * 100 + Number(decimals.padEnd(2, '0')));
}

/** A two-digit year is never in the future. Banks that count 30 days to a month mean its last day by 30 February. */
export function shortDate(year: string, month: string, day: string, today: IsoDate): IsoDate {
  const first = `${`20${year}` > today.slice(0, 4) ? 19 : 20}${year}-${month}-01`;
  if (!isIsoDate(first) || !/^(0[1-9]|[12]\d|3[01])$/.test(day))
    throw new UnreadableFile('unreadableDate', { value: `${day}.${month}.${year}` });
  const date = `${first.slice(0, 8)}${day}`;
  return isIsoDate(date) ? date : lastDayOfMonth(first);
}

export function assertWithinRows(count: number): void {
  if (count > MAX_ROWS) throw new UnreadableFile('tooManyRows', { max: MAX_ROWS });
}
