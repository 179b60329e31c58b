import { because } from '../api';
import type { Period } from '../dates';

export const LONGEST_YEARS = 10;

/** Everything about a season is worked out month by month, so a mistyped year would slow every page that shows it. */
export function isWithinLongestSeason({ from, to }: Period): boolean {
  const years = Number(to.slice(0, 4)) - Number(from.slice(0, 4));
  const endsBeforeAnniversary = to.slice(5) < from.slice(5);
  return years < LONGEST_YEARS || (years === LONGEST_YEARS && endsBeforeAnniversary);
}

export function seasonTooLong(field: string): ReturnType<typeof because> {
  return because('seasonTooLong', field, { years: LONGEST_YEARS });
}
