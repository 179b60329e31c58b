import type { Caller } from './context';
import type { Idempotency } from './idempotency';

/** A call whose caller and input have been checked, on its way to a thread. */
export interface Job {
  callName: string;
  caller: Caller;
  now: Date;
  input: unknown;
  idempotency: Idempotency | undefined;
}
