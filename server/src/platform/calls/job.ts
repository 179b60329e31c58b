import type { Caller } from './context';

/** A call whose caller and input have been checked, on its way to a thread. */
export interface Job {
  callName: string;
  caller: Caller;
  now: Date;
  input: unknown;
  idempotencyKey: unknown;
}
