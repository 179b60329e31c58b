import type { StripeFault } from '@ajour/shared-domain/online-giving';
import { receiveLines } from '#core/banking';
import { type Chore, Context, type Services } from '#platform/calls';
import { daysAfter } from '#platform/clock';
import type { Db } from '#platform/database';
import { markEndings } from '../paying/endings';
import { allOf, faultOf, idOf, type Link, StripeFailure, withStripe } from '../stripe/link';
import type { Checkout } from '../tables';
import { FINAL_STATES, lookAtCheckout } from './look-at-checkout';
import { lookAtPayout } from './looks';
import { take } from './movements';

/** Each poll reads this far back again, for what Stripe lists late and for a payout that it had not yet itemised. */
const OVERLAP_DAYS = 3;
/** Stripe rations reads, so a subscription that runs well is looked at only this often. Its money comes with every poll. */
const REVISIT_DAYS = 0.5;
/** A checkout can be paid for a day. One that never was is forgotten after this many. */
const UNPAID_KEPT_DAYS = 7;

type Step = () => Promise<unknown>;

interface Options {
  /** Looks at every subscription, however lately it was seen. */
  isThorough?: boolean;
  signal?: AbortSignal;
}

function unfinished({ ctx, connection }: Link, isThorough: boolean): Promise<Checkout[]> {
  return ctx.db
    .selectFrom('onlinePayments')
    .selectAll()
    .where('accountId', '=', connection.accountId)
    .where('state', 'not in', FINAL_STATES)
    .$if(!isThorough, (query) =>
      query.where((where) =>
        where('state', '<>', 'running')
          .or('isStopping', '=', 1)
          .or('checkedAt', '<', daysAfter(ctx.now, -REVISIT_DAYS)),
      ),
    )
    .orderBy('isStopping', 'desc')
    .execute();
}

async function isItemised({ ctx, connection: { accountId } }: Link, id: string): Promise<boolean> {
  const line = await ctx.db
    .selectFrom('bankLines')
    .select('id')
    .where((where) => where.and({ accountId, sourceId: id, payoutId: id }))
    .executeTakeFirst();
  return line !== undefined;
}

async function newMovements(link: Link): Promise<Step[]> {
  const { isLive, connectedAt, checkedAt } = link.connection;
  if (!isLive) return [];
  const since = Math.max(Date.parse(connectedAt), Date.parse(daysAfter(new Date(checkedAt ?? 0), -OVERLAP_DAYS)));
  const created = { gte: Math.floor(since / 1000) };
  const newestFirst = await allOf(link.stripe.balanceTransactions.list({ created, limit: 100 }));
  return newestFirst.toReversed().map((transaction) => async () => {
    const payoutId = transaction.type === 'payout' && idOf(transaction.source);
    await take(link, transaction);
    if (payoutId && !(await isItemised(link, transaction.id))) await lookAtPayout(link, payoutId);
  });
}

/** One object that Stripe refuses holds up no other. Resolves to the first such refusal. */
async function runAll(steps: readonly Step[], signal?: AbortSignal): Promise<StripeFault | undefined> {
  let refusal: StripeFault | undefined;
  for (const step of steps) {
    signal?.throwIfAborted();
    await step().catch((error: unknown) => {
      const fault = faultOf(error);
      if (fault !== 'stripeRefused' && fault !== 'stripeKeyLacks') throw error;
      refusal ??= fault;
    });
  }
  return refusal;
}

async function catchUp(link: Link, { isThorough = false, signal }: Options): Promise<void> {
  const { accountId, isLive } = link.connection;
  const looks = (await unfinished(link, isThorough)).map((checkout) => () => lookAtCheckout(link, checkout));
  const ofCheckouts = await runAll(looks, signal);
  const ofMovements = await runAll(await newMovements(link), signal);
  // The next poll starts from the same place for as long as any movement is missing.
  if (ofMovements) throw new StripeFailure(ofMovements);
  await link.ctx.write(async (ctx) => {
    if (isLive) await receiveLines(ctx, accountId, { coveredThrough: link.team.today });
    await ctx.db
      .updateTable('stripeConnections')
      .set({ checkedAt: link.ctx.now.toISOString(), fault: null })
      .where((where) => where.and({ accountId, isLive }))
      .execute();
    await forgetUnpaid(ctx.db, accountId, daysAfter(ctx.now, -UNPAID_KEPT_DAYS));
  });
  if (ofCheckouts) throw new StripeFailure(ofCheckouts);
}

async function forgetUnpaid(db: Db, accountId: number, before: string): Promise<void> {
  await db
    .deleteFrom('onlinePayments')
    .where('accountId', '=', accountId)
    .where('createdAt', '<', before)
    .where((where) => where('state', '=', 'expired').or('sessionId', 'is', null))
    .execute();
}

/** Fetches all that has happened since the last poll that finished, however long ago. A failure is kept for the treasurer to see. */
export async function poll(services: Services, accountId: number, options: Options = {}): Promise<void> {
  const system = Context.system(services);
  await markEndings(system, accountId);
  try {
    await withStripe(services, accountId, (link) => catchUp(link, options));
  } catch (error) {
    if (error instanceof StripeFailure)
      await system.write(({ db }) =>
        db.updateTable('stripeConnections').set({ fault: error.fault }).where('accountId', '=', accountId).execute(),
      );
    throw error;
  }
}

export const pollStripe: Chore = {
  name: 'Checking Stripe',
  everyMs: 600_000,
  async run(services, signal) {
    const connections = await services.store.read
      .selectFrom('stripeConnections')
      .select('accountId')
      .where('sealedKey', 'is not', null)
      .execute();
    // One team's trouble must not keep another's payments out.
    const errors: unknown[] = [];
    for (const { accountId } of connections)
      await poll(services, accountId, { signal }).catch((error: unknown) => errors.push(error));
    if (errors.length > 0 && !signal.aborted) throw errors[0];
  },
};
