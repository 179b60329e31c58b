import type { Checked } from '@ajour/shared-domain/api';
import {
  monthsTouched,
  type PassedOver,
  type previewRenewal,
  rangePeriod,
  renewalProblems,
  type renewedTarget,
  type renewMemberTargets,
} from '@ajour/shared-domain/church';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { fromAmount, MAX_AMOUNT, type Money, money, sum } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { announceProposals } from '#core/notify';
import type { Context } from '#platform/calls';
import { assertForwards, byPerson } from '#platform/lists';
import { invalid, refuseAny } from '#platform/refusals';
import { createdBy } from '../created';
import { dateColumns } from '../date-columns';
import { memberTargets } from './member-targets';
import { assertTargetsWithinBound } from './target-bound';
import { spreadOf } from './target-list';
import { targetTypes } from './target-types';

type Terms = Checked<typeof renewMemberTargets>;
type Renewed = z.output<typeof renewedTarget> & { personId: number };

const slotOf = ({ personId, targetTypeId }: { personId: number; targetTypeId: number }): string =>
  `${personId} ${targetTypeId}`;

/** Someone who pledged for half a year is asked for twice as much in a whole one. */
function atSameRate(amount: Money, earlierMonths: number, months: number): Money {
  return money(Math.min(Math.round((amount * months) / earlierMonths), fromAmount(MAX_AMOUNT)));
}

/** Each member's latest accepted target of each type in the earlier period is renewed, or passed over and counted. */
async function planRenewal(ctx: Context, terms: Terms): Promise<{ renewed: Renewed[]; passedOver: PassedOver }> {
  const { teamId, targetTypeId, basis = 'monthly' } = terms;
  await ctx.team(teamId, 'teamId');
  assertForwards(terms);
  refuseAny(renewalProblems(terms));
  if (targetTypeId && (await targetTypes.getIn(ctx, teamId, targetTypeId, 'targetTypeId')).isArchived)
    throw invalid({ code: 'targetTypeIsArchived', field: 'targetTypeId' });

  const earlier = await ctx.db
    .selectFrom('memberTargets as target')
    .innerJoin('people', 'people.id', 'target.personId')
    .innerJoin('targetTypes as type', 'type.id', 'target.targetTypeId')
    .select(['personId', 'targetTypeId', 'startDate', 'endDate', 'proposedAmount', 'acceptedAmount'])
    .select(['displayName as userDisplayName', 'people.teamId as ownTeamId', 'people.isArchived as isPersonArchived'])
    .select(['type.name as targetTypeName', 'type.isArchived as isTypeArchived'])
    .where('target.teamId', '=', teamId)
    .where('status', '=', TARGET_STATUS.Confirmed)
    .where('startDate', '<=', terms.toDate)
    .where('endDate', '>=', terms.fromDate)
    .$if(Boolean(targetTypeId), (query) => query.where('targetTypeId', '=', targetTypeId ?? 0))
    .orderBy('people.sortKey')
    .orderBy('type.priority')
    .orderBy('startDate')
    .execute();
  const period = rangePeriod(terms);
  const existing = await ctx.db
    .selectFrom('memberTargets')
    .select(['personId', 'targetTypeId'])
    .where('teamId', '=', teamId)
    .where('status', '!=', TARGET_STATUS.Archived)
    .where('startDate', '<=', period.to)
    .where('endDate', '>=', period.from)
    .execute();
  const taken = new Set(existing.map(slotOf));

  const renewed: Renewed[] = [];
  const passedOver = { alreadyProposed: 0, memberLeft: 0, typeArchived: 0 };
  for (const [slot, target] of new Map(earlier.map((one) => [slotOf(one), one]))) {
    if (taken.has(slot)) passedOver.alreadyProposed += 1;
    else if (target.isPersonArchived || target.ownTeamId !== teamId) passedOver.memberLeft += 1;
    else if (target.isTypeArchived) passedOver.typeArchived += 1;
    else {
      const spread = spreadOf(target);
      const proposedTargetAmount =
        basis === 'total' ? spread.amount : atSameRate(spread.amount, monthsTouched(spread), monthsTouched(period));
      renewed.push({ ...target, memberId: target.personId, earlierAmount: spread.amount, proposedTargetAmount });
    }
  }
  return { renewed, passedOver };
}

const proposedIn = (renewed: readonly Renewed[]): Money =>
  sum(renewed.map(({ proposedTargetAmount }) => proposedTargetAmount));

export async function showRenewal(
  ctx: Context,
  { offset = 0, limit, ...terms }: Checked<typeof previewRenewal>,
): Promise<z.output<typeof previewRenewal.output>> {
  const { renewed, passedOver } = await planRenewal(ctx, terms);
  return {
    rows: renewed.slice(offset, limit && offset + limit),
    page: { total: renewed.length, sum: proposedIn(renewed), passedOver },
  };
}

export async function renewTargets(ctx: Context, terms: Terms): Promise<z.output<typeof renewMemberTargets.output>> {
  const { teamId } = terms;
  const { renewed, passedOver } = await planRenewal(ctx, terms);
  const common = { teamId, ...dateColumns(terms), ...createdBy(ctx), status: TARGET_STATUS.Pending };
  for (const { personId, targetTypeId, proposedTargetAmount: proposedAmount } of renewed)
    await memberTargets.insert(ctx, { ...common, personId, targetTypeId, proposedAmount });
  await assertTargetsWithinBound(ctx.db, teamId);

  // A member with several targets gets one message, with their sum.
  const perMember = [...byPerson(renewed)].map(([personId, own]) => ({ personId, proposedAmount: proposedIn(own) }));
  if (terms.isAnnounced && renewed.length > 0) await announceProposals(ctx, teamId, 'church.manage', perMember);
  return { created: renewed.length, passedOver };
}
