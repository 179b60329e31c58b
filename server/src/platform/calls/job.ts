import type { Caller } from './context';
import type { Idempotency } from './idempotency';

/** A call whose caller and input have been checked, on its way to a thread. */
interface CallJob {
  callName: string;
  caller: Caller;
  now: Date;
  input: unknown;
  idempotency: Idempotency | undefined;
}

/** One round of a heavy chore. */
interface ChoreJob {
  choreName: string;
  now: Date;
}

export type Job = CallJob | ChoreJob;
