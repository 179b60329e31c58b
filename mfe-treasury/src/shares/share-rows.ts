import { checkInput, field, type Problem } from '@ajour/shared-domain/api';
import type { NamedShare, ShareInput } from '@ajour/shared-domain/ledger';
import { hasAtMostTwoDecimals } from '@ajour/shared-domain/money';
import type { PersonOption } from '@ajour/shared-ui/forms';
import * as z from 'zod';
import { placeKey, placeOf } from './use-places';
/** A share as it is being typed. */
export interface ShareRow {
  key: number;
  isOtherIncome: boolean;
  person: PersonOption | null;
  giver: string;
  /** Empty until it is chosen, or follows from the person. */
  place: string;
  amount: number | null;
}

export function emptyRow(key: number, amount: number | null, isOtherIncome = false): ShareRow {
  return { key, isOtherIncome, person: null, giver: '', place: '', amount };
}

export function rowsOf(shares: readonly NamedShare[]): ShareRow[] {
  return shares.map((share, key) => ({
    key,
    isOtherIncome: share.personId === null,
    person: share.personId === null ? null : { personId: share.personId, displayName: share.displayName ?? '' },
    giver: share.giver ?? '',
    place: share.ledger === 'club' && !share.clubId ? '' : placeKey(share),
    amount: Math.abs(share.amount) || null,
  }));
}

export function sharesOf(rows: readonly ShareRow[]): ShareInput[] {
  return rows.map(({ isOtherIncome, person, giver, place, amount }) => ({
    ...placeOf(place),
    ...(isOtherIncome ? { giver } : { personId: person?.personId }),
    amount: amount ?? 0,
  }));
}

export const typedAmounts = (rows: readonly ShareRow[]): number[] =>
  rows.map(({ amount }) => (amount && hasAtMostTwoDecimals(amount) ? amount : 0));

/** What is wrong with a row, by the part of it that shows the problem. */
export function rowProblems({
  isOtherIncome,
  person,
  place,
  amount,
}: ShareRow): Partial<Record<'person' | 'place' | 'amount', Problem>> {
  const checked = checkInput(z.object({ amount: field.positiveAmount }), { amount });
  return {
    ...(isOtherIncome || person ? {} : { person: { code: 'required' } }),
    ...(place ? {} : { place: { code: 'required' } }),
    ...(checked.ok ? {} : { amount: checked.problems[0] }),
  };
}
