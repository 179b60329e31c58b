import type { Checked } from '@ajour/shared-domain/api';
import { dueOn, type getClubProgress } from '@ajour/shared-domain/clubs';
import { addDays } from '@ajour/shared-domain/dates';
import { type Money, sum, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { notFound } from '#platform/refusals';
import { statusesOn } from '../figures/statuses';
import { loadMilestones } from '../seasons/closed-seasons';
import { openReport } from './reports';

export async function clubProgress(
  ctx: Context,
  { personId, ...query }: Checked<typeof getClubProgress>,
): Promise<z.output<typeof getClubProgress.output>> {
  const { club, season, asOf } = await openReport(ctx, query);
  const milestones = (await loadMilestones(ctx.db, [club.id], season)).of(club.id);
  const [everyone = []] = await statusesOn(ctx, club.id, season, [asOf]);
  const statuses = everyone.filter((one) => !personId || one.personId === personId || one.partnerId === personId);
  if (personId && statuses.length === 0) throw notFound('personId');

  const totalTarget = sum(statuses.map(({ target }) => target));
  const totalCarriedIn = sum(statuses.map(({ carriedIn }) => carriedIn));
  const household = personId ? statuses.map((one) => one.personId) : [];
  const days = await ctx.db
    .selectFrom('clubTransactions')
    .select(({ fn }) => ['date', fn.sum<Money>('amount').as('amount')])
    .where('clubId', '=', query.clubId)
    .$if(household.length > 0, (entries) => entries.where('personId', 'in', household))
    .where((where) => where.between('date', season.startDateLocal, season.endDateLocal))
    .where('date', '<=', asOf)
    .groupBy('date')
    .orderBy('date')
    .execute();
  if (totalCarriedIn > 0) days.unshift({ date: season.startDateLocal, amount: totalCarriedIn });

  let running = ZERO;
  return {
    paid: days.map(({ date, amount }) => {
      running = sum([running, amount]);
      return { date, amount: running };
    }),
    due: milestones
      .map(({ date }) => addDays(date, 1))
      .map((date) => ({ date, amount: dueOn(date, totalTarget, milestones) })),
  };
}
