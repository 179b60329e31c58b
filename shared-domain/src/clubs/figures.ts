import type { IsoDate } from '../dates';
import { type Money, meanPercentage, money, percentage, ratio, type Share, shareRoundedUp, WHOLE } from '../money';
import { type Milestone, shareDueOn } from './milestones';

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
export interface Household {
  householdTarget: Money;
  householdPaid: Money;
  due: Money;
  isOnTrack: boolean;
  isCounted: boolean;
}

export interface HouseholdStatus extends Household {
  status: number;
}

export function householdOf(
  own: Pick<Balance, 'target' | 'paid' | 'mayCount'>,
  partner: Pick<Balance, 'target' | 'paid'> | undefined,
  shareDue: Share,
): Household {
  const householdTarget = money(own.target + (partner?.target ?? 0));
  const householdPaid = money(own.paid + (partner?.paid ?? 0));
  const due = shareRoundedUp(householdTarget, shareDue);
  return {
    householdTarget,
    householdPaid,
    due,
    isOnTrack: householdTarget > 0 && householdPaid >= due,
    isCounted: own.target > 0 && own.mayCount,
  };
}

export function withStatuses<A extends Balance>(
  balances: readonly A[],
  milestones: readonly Milestone[],
  asOf: IsoDate,
): (A & HouseholdStatus)[] {
  const byPerson = new Map(balances.map((balance) => [balance.personId, balance]));
  const shareDue = shareDueOn(asOf, milestones);
  return balances.map((balance) => {
    const partner = balance.partnerId === null ? undefined : byPerson.get(balance.partnerId);
    const household = householdOf(balance, partner, shareDue);
    return { ...balance, ...household, status: percentage(household.householdPaid, household.householdTarget) };
  });
}

export const CALCULATION_MODE = { cutAt100: 0, uncut: 1, shareOnTrack: 2 } as const;
export type CalculationMode = (typeof CALCULATION_MODE)[keyof typeof CALCULATION_MODE];

/** The score of the counted people among these, or null when nobody is counted. */
export function score(households: readonly Household[], mode: CalculationMode): number | null {
  const ratios = households
    .filter((one) => one.isCounted)
    .map((one) => {
      if (mode === CALCULATION_MODE.shareOnTrack) return one.isOnTrack ? WHOLE : 0n;
      const status = ratio(one.householdPaid, one.householdTarget);
      return mode === CALCULATION_MODE.cutAt100 && status > WHOLE ? WHOLE : status;
    });
  return meanPercentage(ratios);
}
