import { type Money, money } from './money';

/** A fraction held to 12 decimals, so that a mean of fractions is rounded only once. */
export type Ratio = bigint;

export const WHOLE: Ratio = 10n ** 12n;

/** Halves round away from zero. The divisor must be above 0. */
export function divideHalfUp(dividend: bigint, divisor: bigint): bigint {
  if (dividend < 0n) return -divideHalfUp(-dividend, divisor);
  return (2n * dividend + divisor) / (2n * divisor);
}

/** `part / whole`, or 0 when there is no whole. */
export function ratio(part: number, whole: number): Ratio {
  return whole === 0 ? 0n : divideHalfUp(BigInt(part) * WHOLE, BigInt(whole));
}

/** `part / whole` as a percentage with 2 decimals, or 0 when there is no whole. */
export function percentage(part: number, whole: number): number {
  return whole === 0 ? 0 : Number(divideHalfUp(BigInt(part) * 10_000n, BigInt(whole))) / 100;
}

/** The mean as a percentage with 2 decimals, or null of nothing. */
export function meanPercentage(ratios: readonly Ratio[]): number | null {
  if (ratios.length === 0) return null;
  const total = ratios.reduce((soFar, next) => soFar + next, 0n);
  return Number(divideHalfUp(total * 10_000n, WHOLE * BigInt(ratios.length))) / 100;
}

/** A fraction of two whole numbers, exact where a decimal would not be. */
export interface Share {
  parts: number;
  of: number;
}

export function shareRoundedUp(value: Money, share: Share): Money {
  const divisor = BigInt(share.of);
  return money(Number((BigInt(value) * BigInt(share.parts) + divisor - 1n) / divisor));
}
