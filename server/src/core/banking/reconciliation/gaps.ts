import { addDays, daysBetween, type IsoDate, overlap, type Period } from '@ajour/shared-domain/dates';
import { type Money, money } from '@ajour/shared-domain/money';
import { amountOf } from '../bookings/bookings';
import type { Coverage, LineFacts } from '../sources/source';
import { balanceGaps } from './balances';

/** A file without balances does not say which days it covers, and a quiet week between two files is no gap. */
const QUIET_DAYS = 10;

type Gap = Period & { difference: Money | null };
type Balanced = Pick<LineFacts, 'date' | 'amount' | 'balance'>;
type WithBalances = Coverage & { opening: Money; closing: Money };

const inOrder = <Days extends Period>(all: readonly Days[]): Days[] =>
  all.toSorted((one, other) => one.from.localeCompare(other.from) || one.to.localeCompare(other.to));
const withBalances = (files: readonly Coverage[]): WithBalances[] =>
  inOrder(files.filter((file): file is WithBalances => file.opening !== null && file.closing !== null));
const between = (before: IsoDate, after: IsoDate): Period =>
  daysBetween(before, after) > 1 ? { from: addDays(before, 1), to: addDays(after, -1) } : { from: before, to: after };

/** Where one statement's closing balance and the lines after it do not lead to the next one's opening balance. */
function betweenStatements(files: readonly Coverage[], lines: readonly Balanced[]): Gap[] {
  const gaps: Gap[] = [];
  let last: WithBalances | undefined;
  for (const next of withBalances(files)) {
    if (last && next.from > last.to) {
      const { to, closing } = last;
      const difference = money(
        next.opening - closing - amountOf(lines.filter(({ date }) => date > to && date < next.from)),
      );
      if (difference !== 0) gaps.push({ ...between(to, next.from), difference });
    }
    if (!last || next.to >= last.to) last = next;
  }
  return gaps;
}

/** The days between an account's files. Where the bank's balances connect across them, nothing is missing. */
export function gapsIn(files: readonly Coverage[], lines: readonly Balanced[]): Gap[] {
  const ofLines = balanceGaps(lines).map(({ from, to, difference }): Gap => ({ ...between(from, to), difference }));
  const proven = [
    ...ofLines,
    ...betweenStatements(files, lines).filter((gap) => !ofLines.some((other) => overlap(gap, other))),
  ];
  const checks = [
    lines.filter(({ balance }) => balance !== null).map(({ date }) => date),
    withBalances(files).map(({ to }) => to),
  ];
  const isChecked = ({ from, to }: Period): boolean =>
    checks.some((days) => days.some((day) => day < from) && days.some((day) => day > to));
  const uncovered: Gap[] = [];
  let covered: IsoDate | undefined;
  for (const { from, to } of inOrder(files)) {
    if (covered && daysBetween(covered, from) > QUIET_DAYS)
      uncovered.push({ ...between(covered, from), difference: null });
    if (!covered || to > covered) covered = to;
  }
  return inOrder([...proven, ...uncovered.filter((gap) => !isChecked(gap))]);
}

/** The bank's balance at the period's two ends, worked out from the first and last statement that touch it. */
export function statedBalances(
  files: readonly Coverage[],
  lines: readonly Balanced[],
  { from, to }: Period,
): { opening: Money; closing: Money } | null {
  const touching = withBalances(files).filter((file) => overlap(file, { from, to }));
  const [first] = touching;
  const last = touching.toSorted((one, other) => one.to.localeCompare(other.to)).at(-1);
  if (!first || !last) return null;
  const sumWhere = (test: (date: IsoDate) => boolean): Money => amountOf(lines.filter(({ date }) => test(date)));
  return {
    opening: money(first.opening + sumWhere((date) => date < from) - sumWhere((date) => date < first.from)),
    closing: money(last.closing + sumWhere((date) => date <= to) - sumWhere((date) => date <= last.to)),
  };
}

/**
 * The period's days before the account's first file and after its last. A file that ends a few days early may only have
 * had no more lines, but not if it was imported before the period ended.
 */
export function uncoveredEnds(files: readonly (Period & { importedOn: IsoDate })[], period: Period): Gap[] {
  const [first] = inOrder(files);
  const last = files
    .toSorted((one, other) => one.to.localeCompare(other.to) || one.importedOn.localeCompare(other.importedOn))
    .at(-1);
  if (!first || !last || first.from > period.to || last.to < period.from) return [{ ...period, difference: null }];
  const startsLate = daysBetween(period.from, first.from) > QUIET_DAYS;
  const endsEarly = daysBetween(last.to, period.to) > (last.importedOn > period.to ? QUIET_DAYS : 0);
  return [
    ...(startsLate ? [{ from: period.from, to: addDays(first.from, -1), difference: null }] : []),
    ...(endsEarly ? [{ from: addDays(last.to, 1), to: period.to, difference: null }] : []),
  ];
}
