import type { SharingMode } from '../banking';
import { type Money, money, sum } from '../money';

/**
 * Each worker's share, in their order. The minor units that rounding leaves over go to those who lost most by it, and
 * among equals to the first, so that the shares add up to the amount.
 */
export function shareAmong(amount: Money, mode: SharingMode, workers: readonly { minutes: number }[]): Money[] {
  const weights = workers.map(({ minutes }) => BigInt(mode === 'hours' ? minutes : 1));
  const whole = weights.reduce((total, weight) => total + weight, 0n);
  const parts = weights.map((weight) => ({
    share: money(Number((BigInt(amount) * weight) / whole)),
    lost: Number((BigInt(amount) * weight) % whole),
  }));
  const leftOver = amount - sum(parts.map(({ share }) => share));
  const raised = new Set(parts.toSorted((one, other) => other.lost - one.lost).slice(0, leftOver));
  return parts.map((part) => money(part.share + Number(raised.has(part))));
}
