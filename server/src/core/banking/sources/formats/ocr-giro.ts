import type { IsoDate } from '@ajour/shared-domain/dates';
import { money } from '@ajour/shared-domain/money';
import { UnreadableFile } from '#core/imports';
import { groupBy } from '#platform/lists';
import { amountOf } from '../../bookings/bookings';
import { type AccountReport, assertWithinRows, type Format, type Reported, shortDate } from './format';

const RECORD_LENGTH = 80;
const REVERSALS = ['18', '20'];

/** Positions count from 1 and include both ends, as in the format's manual. */
const at = (record: string, from: number, to: number): string => record.slice(from - 1, to);

function figureAt(record: string, from: number, to: number): number {
  const digits = at(record, from, to);
  if (!/^0*\d{1,13}$/.test(digits)) throw new UnreadableFile('unreadableAmount', { value: digits });
  return Number(digits);
}

/** Norway's file of payments with a KID. It names no payers, and the bank's statement shows one sum per settlement. */
export const ocrGiro: Format = {
  name: 'OCR giro',
  recognises: (head) => /^[^N]{0,4}NY000010\d/.test(head),
  read(pieces, today) {
    const records = [...pieces]
      .join('')
      .split('\n')
      .filter((line) => line.trim() !== '')
      .map((line) => line.padEnd(RECORD_LENGTH));
    if (!records.at(-1)?.startsWith('NY000089')) throw new UnreadableFile('cutOff');
    const own = records.filter((record) => at(record, 1, 4) === 'NY09');
    if (!own.some(isPayment)) throw new UnreadableFile('noPaymentsInFile');
    const reports: AccountReport[] = [];
    let assignment: string[] = [];
    for (const record of own) {
      assignment.push(record);
      if (at(record, 7, 8) !== '88') continue;
      reports.push(reportOf(assignment, today));
      assignment = [];
    }
    if (assignment.length > 0) throw new UnreadableFile('cutOff');
    // The last record's total covers every service in the file, so it can be checked only where there is no other.
    if (
      records.every((record) => /^NY0[09]/.test(record)) &&
      records.filter((record) => record.startsWith('NY000089')).length === 1
    )
      assertTotal(records.at(-1) as string, own);
    return reports;
  },
};

const isPayment = (record: string): boolean => at(record, 7, 8) === '30';
const amountIn = (record: string): number => figureAt(record, 33, 49) * (at(record, 32, 32) === '-' ? -1 : 1);

/** A reversal is added to the control total, although it takes money back. */
function assertTotal(end: string, records: readonly string[]): void {
  const amounts = records.filter(isPayment).map(amountIn);
  const [stated, found] = [figureAt(end, 25, 41), Math.abs(amounts.reduce((total, amount) => total + amount, 0))];
  if (stated !== found || figureAt(end, 9, 16) !== amounts.length)
    throw new UnreadableFile('controlTotalDiffers', {
      stated: stated / 100,
      found: found / 100,
      statedCount: figureAt(end, 9, 16),
      foundCount: amounts.length,
    });
}

function reportOf(records: readonly string[], today: IsoDate): AccountReport {
  const [start = '', end = ''] = [records[0], records.at(-1)];
  if (at(start, 7, 8) !== '20') throw new UnreadableFile('cutOff');
  assertWithinRows(records.filter(isPayment).length);
  assertTotal(end, records);
  const account = at(start, 25, 35);
  const payments: (Reported & { settlement: string })[] = [];
  for (const record of records) {
    const last = payments.at(-1);
    if (isPayment(record)) {
      const amount = money(REVERSALS.includes(at(record, 5, 6)) ? -Math.abs(amountIn(record)) : amountIn(record));
      const date = shortDate(at(record, 20, 21), at(record, 18, 19), at(record, 16, 17), today);
      payments.push({
        date,
        amount,
        isReturn: amount < 0,
        reference: at(record, 50, 74),
        settlement: `${date} ${at(record, 27, 31)}`,
      });
    } else if (last && at(record, 7, 8) === '31')
      Object.assign(last, { bankId: at(record, 26, 34), payerAccount: at(record, 48, 58) });
    else if (last && at(record, 7, 8) === '32') last.text = at(record, 16, 55);
  }
  for (const [key, settled] of groupBy(payments, ({ settlement }) => settlement)) {
    const batch = { bankId: null, key, date: key.slice(0, 10), total: amountOf(settled) };
    for (const payment of settled) payment.batch = batch;
  }
  return { layout: 'OCR giro', account, currency: 'NOK', entries: payments };
}
