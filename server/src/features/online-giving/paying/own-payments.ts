import type { Checked } from '@ajour/shared-domain/api';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { changeMonthlyPayment, endMonthlyPayment } from '@ajour/shared-domain/online-giving';
import { getAccount } from '#core/banking';
import { audit, type Context } from '#platform/calls';
import type { Db } from '#platform/database';
import { conflict, notFound } from '#platform/refusals';
import { lookAtCheckout } from '../books/look-at-checkout';
import { type Link, StripeFailure, withStripe } from '../stripe/link';
import { toStripe } from '../stripe/minor-units';
import type { Checkout } from '../tables';
import { type Described, DRAWING_STATES, describePayment, describePayments, drawingMonthly } from './describe';
import { comingTargets, stopMonthly, targetEndOf } from './endings';
import { assertChargeable, forPayer } from './start-checkout';

const findCheckout = (db: Db, id: number): Promise<Checkout | undefined> =>
  db.selectFrom('onlinePayments').selectAll().where('id', '=', id).executeTakeFirst();

/** A payment is its payer's to see and change, also after the child that it is for has come of age. */
async function ownCheckout(ctx: Context, id: number): Promise<Checkout> {
  const checkout = await findCheckout(ctx.db, id);
  if (!checkout?.payerId || checkout.payerId !== ctx.actor.personId) throw notFound();
  await ctx.team(checkout.teamId);
  return checkout;
}

function trace(
  ctx: Context,
  action: 'update' | 'stop',
  before: Checkout,
  changes: Partial<Checkout> = {},
): Promise<void> {
  const shown = ({ ledger, clubId, fundId, amount, endDate }: Checkout): object => ({
    ledger,
    clubId,
    fundId,
    amount,
    endDate,
  });
  const { id: recordId, teamId, personId, ledger } = before;
  return audit(ctx, {
    record: 'onlinePayments',
    recordId,
    action,
    visibleTo: LEDGER_PERMISSION[ledger],
    teamId,
    personId,
    before: shown(before),
    after: action === 'update' ? shown({ ...before, ...changes }) : undefined,
  });
}

export async function ownMonthly(ctx: Context): Promise<Described[]> {
  const { personId, ownTeamId } = ctx.actor;
  const team = await (ownTeamId === null ? ctx.currentTeam() : ctx.team(ownTeamId));
  return describePayments(drawingMonthly(ctx.db).where('payerId', '=', personId).where('teamId', '=', team.id));
}

export async function checkOwn(ctx: Context, { id }: { id: number }): Promise<Described> {
  const checkout = await ownCheckout(ctx, id);
  await withStripe(ctx.services, checkout.accountId, (link) => lookAtCheckout(link, checkout)).catch(
    (error: unknown) => {
      throw error instanceof StripeFailure ? conflict({ code: 'onlineUnknown' }) : error;
    },
  );
  return describePayment(ctx.db, id);
}

async function stop(outer: Context, checkout: Checkout): Promise<Described> {
  if (!checkout.isMonthly) throw notFound();
  if (!checkout.isStopping && DRAWING_STATES.includes(checkout.state))
    await outer.write(async (ctx) => {
      await stopMonthly(ctx.db, [checkout.id]);
      await trace(ctx, 'stop', checkout);
    });
  const wished = (await findCheckout(outer.db, checkout.id)) ?? checkout;
  // The wish is stored, so polling carries it out if Stripe cannot be reached now.
  await withStripe(outer.services, checkout.accountId, (link) => lookAtCheckout(link, wished)).catch(
    (error: unknown) => {
      if (!(error instanceof StripeFailure)) throw error;
    },
  );
  return describePayment(outer.db, checkout.id);
}

export const stopOwn = async (ctx: Context, { id }: { id: number }): Promise<Described> =>
  stop(ctx, await ownCheckout(ctx, id));

export async function stopForMember(
  ctx: Context,
  { accountId, id }: Checked<typeof endMonthlyPayment>,
): Promise<Described> {
  await getAccount(ctx, accountId, 'accountId');
  const checkout = await findCheckout(ctx.db, id);
  if (checkout?.accountId !== accountId) throw notFound();
  return stop(ctx, checkout);
}

async function endOfTarget(ctx: Context, { teamId, personId, clubId }: Checkout): Promise<IsoDate> {
  const team = await ctx.team(teamId);
  const person = await ctx.db.selectFrom('people').selectAll().where('id', '=', personId).executeTakeFirstOrThrow();
  const endDate = targetEndOf(await comingTargets(ctx, team), person, clubId, team.today);
  if (!endDate) throw conflict({ code: 'monthlyHasNoTarget', field: 'endsWithTarget' });
  return endDate;
}

async function reprice(link: Link, checkout: Checkout, subscriptionId: string, amount: Money): Promise<void> {
  const { stripe, currency } = link;
  assertChargeable(amount, currency);
  // Agreed first, so that a payment of the new amount is booked even if Stripe's answer is lost.
  await link.ctx.write(async (ctx) => {
    await ctx.team(checkout.teamId);
    const agreed = JSON.parse((await findCheckout(ctx.db, checkout.id))?.agreedAmounts ?? '[]') as Money[];
    const agreedAmounts = JSON.stringify([...new Set([...agreed, amount])]);
    await ctx.db.updateTable('onlinePayments').set({ agreedAmounts }).where('id', '=', checkout.id).execute();
  });
  const [item] = (await stripe.subscriptions.retrieve(subscriptionId)).items.data;
  if (!item) throw new StripeFailure('stripeRefused');
  // The product that Checkout made for the first price takes no other.
  const { id: product } = await stripe.products.create({ name: checkout.purpose });
  const price_data = {
    currency,
    product,
    unit_amount: toStripe(amount, currency),
    recurring: { interval: 'month' as const },
  };
  await stripe.subscriptions.update(subscriptionId, {
    items: [{ id: item.id, price_data }],
    proration_behavior: 'none',
  });
}

export async function changeOwn(outer: Context, input: Checked<typeof changeMonthlyPayment>): Promise<Described> {
  const before = await ownCheckout(outer, input.id);
  const { id, amount, endsWithTarget = before.endDate !== null } = input;
  const { subscriptionId } = before;
  if (!subscriptionId || before.isStopping || !DRAWING_STATES.includes(before.state))
    throw conflict({ code: 'monthlyEnded' });
  const endDate = endsWithTarget ? (before.endDate ?? (await endOfTarget(outer, before))) : null;
  if (amount !== before.amount)
    await forPayer(outer, before.accountId, (link) => reprice(link, before, subscriptionId, amount));
  await outer.write(async (ctx) => {
    await ctx.db.updateTable('onlinePayments').set({ amount, endDate }).where('id', '=', id).execute();
    await trace(ctx, 'update', before, { amount, endDate });
  });
  return describePayment(outer.db, id);
}
