import type { Caller } from './context';
import type { Idempotency } from './idempotency';
import type { Sent } from './read-input';

/** A call whose caller has been checked, on its way to a thread. An upload comes as it was sent, and any other with its checked input. */
type CallJob = { callName: string; caller: Caller; now: Date; idempotency: Idempotency | undefined } & (
  | { input: unknown }
  | { sent: Sent }
);

/** One round of a heavy chore. */
interface ChoreJob {
  choreName: string;
  now: Date;
}

export type Job = CallJob | ChoreJob;
