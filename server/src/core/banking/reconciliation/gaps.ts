import { addDays, daysBetween, type IsoDate, type Period } from '@ajour/shared-domain/dates';
import type { Money } from '@ajour/shared-domain/money';
import type { LineFacts } from '../sources/source';
import { balanceGaps } from './balances';

/** A file without balances does not say which days it covers, and a quiet week between two files is no gap. */
const QUIET_DAYS = 10;

type Gap = Period & { difference: Money | null };

/** The days between an account's files. Where the bank's balances connect across them, nothing is missing. */
export function gapsIn(
  files: readonly Period[],
  lines: readonly Pick<LineFacts, 'date' | 'amount' | 'balance'>[],
): Gap[] {
  const proven: Gap[] = balanceGaps(lines).map(({ from, to, difference }) =>
    daysBetween(from, to) > 1 ? { from: addDays(from, 1), to: addDays(to, -1), difference } : { from, to, difference },
  );
  const balanced = lines.filter(({ balance }) => balance !== null);
  const isChecked = ({ from, to }: Period): boolean =>
    balanced.some(({ date }) => date < from) && balanced.some(({ date }) => date > to);
  const uncovered: Gap[] = [];
  let covered: IsoDate | undefined;
  for (const { from, to } of files.toSorted((one, other) => one.from.localeCompare(other.from))) {
    if (covered && daysBetween(covered, from) > QUIET_DAYS)
      uncovered.push({ from: addDays(covered, 1), to: addDays(from, -1), difference: null });
    if (!covered || to > covered) covered = to;
  }
  return [...proven, ...uncovered.filter((gap) => !isChecked(gap))].sort((one, other) =>
    one.from.localeCompare(other.from),
  );
}
