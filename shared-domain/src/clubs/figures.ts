import type { IsoDate } from '../dates';
import { type Money, meanPercentage, money, percentage, ratio, WHOLE } from '../money';
import { dueOn, type Milestone } from './milestones';

/** One person's own amounts in a club and season. */
export interface Balance {
  personId: number;
  /** The spouse, when both are in the club. */
  partnerId: number | null;
  target: Money;
  paid: Money;
  /** False for someone who has left the club or is excluded from the count. */
  mayCount: boolean;
}

/** Where a person stands, on the pooled amounts of their household. */
export interface HouseholdStatus {
  householdTarget: Money;
  householdPaid: Money;
  due: Money;
  status: number;
  isOnTrack: boolean;
  isCounted: boolean;
}

export function withStatuses<A extends Balance>(
  balances: readonly A[],
  milestones: readonly Milestone[],
  asOf: IsoDate,
): (A & HouseholdStatus)[] {
  const byPerson = new Map(balances.map((balance) => [balance.personId, balance]));
  return balances.map((balance) => {
    const partner = balance.partnerId === null ? undefined : byPerson.get(balance.partnerId);
    const householdTarget = money(balance.target + (partner?.target ?? 0));
    const householdPaid = money(balance.paid + (partner?.paid ?? 0));
    const due = dueOn(asOf, householdTarget, milestones);
    return {
      ...balance,
      householdTarget,
      householdPaid,
      due,
      status: percentage(householdPaid, householdTarget),
      isOnTrack: householdTarget > 0 && householdPaid >= due,
      isCounted: balance.target > 0 && balance.mayCount,
    };
  });
}

export const CALCULATION_MODE = { cutAt100: 0, uncut: 1, shareOnTrack: 2 } as const;
export type CalculationMode = (typeof CALCULATION_MODE)[keyof typeof CALCULATION_MODE];

/** The score of the counted people among these, or null when nobody is counted. */
export function score(statuses: readonly HouseholdStatus[], mode: CalculationMode): number | null {
  const ratios = statuses
    .filter((one) => one.isCounted)
    .map((one) => {
      if (mode === CALCULATION_MODE.shareOnTrack) return one.isOnTrack ? WHOLE : 0n;
      const status = ratio(one.householdPaid, one.householdTarget);
      return mode === CALCULATION_MODE.cutAt100 && status > WHOLE ? WHOLE : status;
    });
  return meanPercentage(ratios);
}
