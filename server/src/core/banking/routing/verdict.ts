import type { LineReason, WaitingReason } from '@ajour/shared-domain/banking';
import type { Share } from '../tables';

/** What becomes of a new line. No later step undoes it, but a lock can keep it from being booked. */
export type Verdict<Booked extends Share = Share> =
  | { state: 'booked'; reason: LineReason; shares: Booked[]; ruleId?: number }
  | { state: 'waiting' | 'setAside'; reason: LineReason };

export const waits = (reason: WaitingReason): Verdict<never> => ({ state: 'waiting', reason });

export function verdictOn(share: Share | WaitingReason, reason: LineReason): Verdict {
  return typeof share === 'string' ? waits(share) : { state: 'booked', reason, shares: [share] };
}
