import type { DeliveryFailure } from '@ajour/shared-domain/messages';

/** How an attempt ended. `code` is for the log, and never holds an address or a server's own words. */
export type Outcome = { partsSent?: number; code?: string } & (
  | { result: 'sent' }
  /** `refused` is final. `deferred` is tried again. `outage` holds for all that waits on the channel. */
  | { result: 'refused' | 'deferred' | 'outage'; failure: DeliveryFailure }
  | { result: 'throttled'; seconds: number }
);

export const refused = (failure: DeliveryFailure): Outcome => ({ result: 'refused', failure });
