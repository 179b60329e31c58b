import type { DeliveryFailure } from '@ajour/shared-domain/messages';

/** Stops the channel, and uses up no attempt. The delivery that met it may wait longer than the others. */
interface Pause {
  seconds: number;
  ownSeconds?: number;
}

/** How an attempt ended. `code` is for the log, and never holds an address or a server's own words. */
export type Outcome = { partsSent?: number; code?: string } & (
  | { result: 'sent' }
  /** `refused` is final. `deferred` is tried again. `outage` holds for all that waits on the channel. */
  | { result: 'refused' | 'deferred' | 'outage'; failure: DeliveryFailure }
  | ({ result: 'throttled' } & Pause)
  /** All that waits on the channel is shown as failing, for a reason that time or the operator mends. */
  | ({ result: 'held'; failure: DeliveryFailure } & Pause)
);

export const refused = (failure: DeliveryFailure): Outcome => ({ result: 'refused', failure });
