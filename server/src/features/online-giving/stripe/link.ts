import type { StripeFault } from '@ajour/shared-domain/online-giving';
import type Stripe from 'stripe';
import { storeState } from '#core/directory';
import { Context, type Services, type Team } from '#platform/calls';
import type { Db } from '#platform/database';
import { Refusal } from '#platform/refusals';
import { unseal } from '#platform/secrets';
import type { Connection } from '../tables';

const TIMEOUT_MS = 15_000;

/** An open line to one team's Stripe account. Nothing may use it inside a transaction. */
export interface Link {
  stripe: Stripe;
  connection: Connection;
  team: Team;
  /** The team's, as Stripe writes it. */
  currency: string;
  /** The system's own context, for what follows from Stripe's answers. */
  ctx: Context;
}

/** It carries a code alone, since Stripe's own messages can quote a part of the key. */
export class StripeFailure extends Refusal {
  constructor(readonly fault: StripeFault) {
    super(fault === 'stripeDown' ? 503 : 409, [{ code: fault }]);
  }
}

const FAULTS: Record<string, StripeFault> = {
  StripeAuthenticationError: 'stripeKeyRefused',
  StripePermissionError: 'stripeKeyLacks',
  StripeInvalidRequestError: 'stripeRefused',
  StripeIdempotencyError: 'stripeRefused',
  StripeCardError: 'stripeRefused',
};

/** Undefined for an error that has nothing to do with Stripe. */
export function faultOf(error: unknown): StripeFault | undefined {
  if (error instanceof StripeFailure) return error.fault;
  const { type }: { type?: unknown } = Object(error);
  return typeof type === 'string' && type.startsWith('Stripe') ? (FAULTS[type] ?? 'stripeDown') : undefined;
}

export function asFailure(error: unknown): never {
  const fault = faultOf(error);
  throw fault ? new StripeFailure(fault) : error;
}

/** Stripe's address, unless this server must not talk to it. A demo's visitors are anyone, so it does only when told to. */
export async function stripeUrl({ settings: { stripe }, store }: Services): Promise<string | undefined> {
  return stripe && (stripe.isForDemo || (await storeState(store.read)) !== 'demo') ? stripe.url : undefined;
}

/** The library is large and most servers never need it, so it is built into a file of its own. */
export async function loadStripe(): Promise<typeof Stripe> {
  return (await import(/* webpackMode: "lazy", webpackChunkName: "stripe" */ 'stripe')).default;
}

export async function clientFor(services: Services, key: string): Promise<Stripe> {
  const url = await stripeUrl(services);
  if (!url) throw new StripeFailure('stripeOff');
  const { protocol, hostname, port } = new URL(url);
  const isPlain = protocol === 'http:';
  const Client = await loadStripe();
  return new Client(key, {
    protocol: isPlain ? 'http' : 'https',
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

export function findConnection(db: Db, accountId: number): Promise<Connection | undefined> {
  return db.selectFrom('stripeConnections').selectAll().where('accountId', '=', accountId).executeTakeFirst();
}

/** Runs `work` against the account's Stripe account. Whatever goes wrong at Stripe comes out as a `StripeFailure`. */
export async function withStripe<Result>(
  services: Services,
  accountId: number,
  work: (link: Link) => Promise<Result>,
): Promise<Result> {
  const ctx = Context.system(services);
  const connection = await findConnection(ctx.db, accountId);
  if (!connection?.sealedKey) throw new StripeFailure('stripeDisconnected');
  const key = await unseal(services.settings, connection.sealedKey);
  if (!key) throw new StripeFailure('stripeKeyLost');
  const team = await ctx.team(connection.teamId);
  const stripe = await clientFor(services, key);
  return work({ stripe, connection, team, currency: team.currency.toLowerCase(), ctx }).catch(asFailure);
}

/** Stripe gives a related object by its id, or whole. */
export const idOf = (related: string | { id: string } | null | undefined): string | undefined =>
  typeof related === 'string' ? related : related?.id;

/** Every item of a list that Stripe gives in pages. */
export async function allOf<Item>(list: AsyncIterable<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of list) items.push(item);
  return items;
}

export const instantAt = (seconds: number): Date => new Date(seconds * 1000);
