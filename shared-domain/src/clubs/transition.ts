import { divideHalfUp, type Money, money, ZERO } from '../money';

export const TRANSITION_MODES = ['percentage', 'amount', 'zero'] as const;
export type TransitionMode = (typeof TRANSITION_MODES)[number];

/** How much of what a household has paid stays in the old season. */
export interface TransitionRule {
  mode: TransitionMode;
  /** Hundredths of a percent of the target, or the cap in minor units, or 0. */
  value: number;
}

const WHOLE_TARGET = 10_000;

export const DEFAULT_RULE: TransitionRule = { mode: 'percentage', value: WHOLE_TARGET };

export function isSameRule(one: TransitionRule, other: TransitionRule): boolean {
  return one.mode === other.mode && one.value === other.value;
}

/** What is paid beyond what the old season keeps. What is kept is never rounded on its own. */
export function availableForTransfer(
  { target, paid }: { target: Money; paid: Money },
  { mode, value }: TransitionRule,
): Money {
  if (mode === 'zero') return ZERO;
  if (mode === 'amount') return money(Math.max(0, paid - Math.min(value, target)));
  const whole = BigInt(WHOLE_TARGET);
  return money(Math.max(0, Number(divideHalfUp(BigInt(paid) * whole - BigInt(target) * BigInt(value), whole))));
}

/** Splits an amount in proportion to what each has paid. The first gets any remainder. */
export function splitByPaid(amount: Money, paid: readonly Money[]): Money[] {
  const weights = paid.map((own) => BigInt(Math.max(0, own)));
  const total = weights.reduce((soFar, next) => soFar + next, 0n);
  const others = weights.slice(1).map((weight) => money(total === 0n ? 0 : Number((BigInt(amount) * weight) / total)));
  return [money(others.reduce<number>((left, share) => left - share, amount)), ...others];
}
