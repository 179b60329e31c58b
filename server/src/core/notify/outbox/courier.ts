import type { Context } from '#platform/calls';
import type { Copy } from '../notices/copies';
import type { Delivery } from './outbox';
import type { Outcome } from './outcome';

/** Carries copies on one channel, for as long as any are due. */
export interface Courier {
  carry(ctx: Context, copy: Copy, delivery: Delivery): Promise<Outcome>;
  close?(): void;
}

export interface DeliveryLog {
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}
