import type { Checked } from '@ajour/shared-domain/api';
import { ageOn } from '@ajour/shared-domain/dates';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { getOnlineOffer, startOnlinePayment } from '@ajour/shared-domain/online-giving';
import { ADULT_AGE } from '@ajour/shared-domain/people';
import type * as z from 'zod';
import { accountsOf, serves } from '#core/banking';
import { ledgerNamed } from '#core/ledger';
import { type Member, memberOf, recipientOf } from '#features/self-service';
import type { Context } from '#platform/calls';
import { conflict, forbidden, notFound } from '#platform/refusals';
import { stripeUrl } from '../stripe/link';
import { drawingMonthly } from './describe';
import { comingTargets, targetEndOf } from './endings';
import { startCheckout } from './start-checkout';

type Offer = NonNullable<z.output<typeof getOnlineOffer.output>> & { accountId: number; clubId: number | null };

/** Someone without a birth date is taken for a minor only if they have a guardian. */
async function isAdult({ db, actor }: Context, today: string): Promise<boolean> {
  const { birthDate, guardianId } = await db
    .selectFrom('people')
    .leftJoin('guardians', 'childId', 'people.id')
    .select(['birthDate', 'guardianId'])
    .where('people.id', '=', actor.personId)
    .executeTakeFirstOrThrow();
  const age = ageOn(today, birthDate);
  return age === null ? guardianId === null : age >= ADULT_AGE;
}

async function offerTo(ctx: Context, { team, person }: Member, name: LedgerName): Promise<Offer | null> {
  const clubId = ledgerNamed(ctx, name).clubFor(person.clubId);
  const connections = await ctx.db
    .selectFrom('stripeConnections')
    .select(['accountId', 'isLive'])
    .where('teamId', '=', team.id)
    .where('sealedKey', 'is not', null)
    .$if(!ctx.can('payments.match', team.id), (query) => query.where('isLive', '=', 1))
    .orderBy('isLive', 'desc')
    .orderBy('accountId')
    .execute();
  if (connections.length === 0 || clubId === undefined || person.isArchived) return null;
  const serving = (await accountsOf(ctx.db, team.id)).filter((account) => serves(account, { ledger: name, clubId }));
  const connection = connections.find(({ accountId }) => serving.some(({ id }) => id === accountId));
  if (!connection || !(await stripeUrl(ctx.services))) return null;
  return {
    accountId: connection.accountId,
    clubId,
    isTest: !connection.isLive,
    mayPayMonthly: await isAdult(ctx, team.today),
    targetEndDate: targetEndOf(await comingTargets(ctx, team), person, clubId, team.today),
  };
}

export async function onlineOffer(ctx: Context, input: Checked<typeof getOnlineOffer>): Promise<Offer | null> {
  return offerTo(ctx, await memberOf(ctx, input.personId), input.ledger);
}

export async function payOnline(
  ctx: Context,
  { personId, ledger, fundId = null, amount, isMonthly, endsWithTarget = true }: Checked<typeof startOnlinePayment>,
): Promise<z.output<typeof startOnlinePayment.output>> {
  const member = await memberOf(ctx, personId);
  const offer = await offerTo(ctx, member, ledger);
  const funds = await ledgerNamed(ctx, ledger).funds(ctx.db, member.team.id);
  const fund = funds.find(({ id, isArchived }) => id === fundId && !isArchived);
  if (fundId && !fund) throw notFound('fundId');
  if (!offer) throw conflict({ code: 'onlineNotOffered' });
  const { accountId, clubId } = offer;
  const whose = { personId: member.person.id, payerId: ctx.actor.personId };
  if (isMonthly) {
    if (!offer.mayPayMonthly) throw forbidden({ code: 'monthlyNeedsAdult' });
    const running = await drawingMonthly(ctx.db)
      .select(['clubId', 'fundId'])
      .where((where) => where.and({ ...whose, isStopping: 0 }))
      .execute();
    if (running.some((one) => one.clubId === clubId && one.fundId === fundId))
      throw conflict({ code: 'monthlyExists' });
  }
  return startCheckout(
    ctx,
    {
      ...whose,
      teamId: member.team.id,
      accountId,
      ledger,
      clubId,
      fundId,
      purpose: fund?.name ?? (await recipientOf(ctx.db, member.team, clubId)).recipient,
      amount,
      isMonthly: isMonthly ? 1 : 0,
      endDate: isMonthly && endsWithTarget ? offer.targetEndDate : null,
    },
    { returnPath: ({ id }) => `/me?payment=${id}` },
  );
}
