import type { Call, Checked } from '@ajour/shared-domain/api';
import type * as z from 'zod';
import type { Context } from './context';

export interface RouteOptions<Input = unknown> {
  /**
   * A call that is not a GET runs as one transaction, which an `Idempotency-Key` can repeat.
   * - `exclusive`: it also waits for every other write, for rules that span teams.
   * - `own`: the service calls `ctx.write` itself, after slow work, or because its reply is a secret not to store.
   */
  transaction?: 'exclusive' | 'own';
  bodyLimit?: number;
  /** For a call whose sender signs its body: the header that holds the signature. The service checks `caller.signed`. */
  signatureHeader?: string;
  /** Whether this call is so much work that it runs in a thread. Not for one that streams its file. */
  isHeavy?(ctx: Context, input: Input): boolean | Promise<boolean>;
  /** A heavy read that can take seconds. It waits among the writes, so that no other read waits for it. */
  isLong?(input: Input): boolean;
}

export interface Route extends RouteOptions {
  call: Call;
  handle(ctx: Context, input: unknown): Promise<unknown>;
}

/** A call whose output is null needs no result. */
type Result<Output> = Promise<Output> | (null extends Output ? Promise<void> : never);

/** Ties a declared call to the service that answers it. */
export function route<C extends Call>(
  call: C,
  handle: (ctx: Context, input: Checked<C>) => Result<z.output<C['output']>>,
  options: RouteOptions<Checked<C>> = {},
): Route {
  return { call, handle: handle as Route['handle'], ...options };
}
