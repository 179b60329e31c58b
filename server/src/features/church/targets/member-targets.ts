import type { Checked } from '@ajour/shared-domain/api';
import {
  type acceptMemberTargets,
  type createMemberTarget,
  type deleteMemberTargets,
  targetDateProblems,
  type updateMemberTarget,
  type withdrawMemberTargets,
} from '@ajour/shared-domain/church';
import { descriptionProblems, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { people } from '#core/directory';
import { AUDITED_TARGET_COLUMNS, acceptanceBy, archiveReplaced, assertReplaceable, withdrawal } from '#core/ledger';
import { announceProposals } from '#core/notify';
import { type Context, records, versionsById } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict, invalid, refuseAny } from '#platform/refusals';
import { createdBy } from '../created';
import { dateColumns, dateRange } from '../date-columns';
import { assertTargetsWithinBound } from './target-bound';
import { describeTarget, describeTargets, type Target } from './target-list';
import { targetTypes } from './target-types';

type Stored = Row<'memberTargets'>;
type Place = Pick<Stored, 'teamId' | 'personId' | 'targetTypeId' | 'startDate' | 'endDate' | 'replacesId'>;

export const memberTargets = records('memberTargets', {
  visibleTo: 'church.manage',
  audited: ['targetTypeId', 'startDate', 'endDate', 'replacesId', ...AUDITED_TARGET_COLUMNS],
});

async function assertMayReplace(ctx: Context, place: Place, replacesId: number, before?: Stored): Promise<void> {
  const replaced = await memberTargets.getIn(ctx, place.teamId, replacesId, 'replacesId');
  const isSameSlot = replaced.personId === place.personId && replaced.targetTypeId === place.targetTypeId;
  if (!isSameSlot || replaced.endDate < place.startDate || place.endDate < replaced.startDate)
    throw invalid({ code: 'replacementUnrelated' });
  if (before) return;
  assertReplaceable(replaced);
  const other = ctx.db.selectFrom('memberTargets').select('id').where('replacesId', '=', replacesId);
  if (await other.executeTakeFirst()) throw conflict({ code: 'replacementWaits' });
}

/**
 * A member has at most one unarchived target of a type on any day, besides one that replaces it.
 * The team's lock makes that hold for writes at once too.
 */
async function assertRoomFor(ctx: Context, place: Place, before?: Stored): Promise<void> {
  const { teamId, personId, targetTypeId, replacesId } = place;
  await ctx.team(teamId, 'teamId');
  refuseAny(targetDateProblems(dateRange(place)));
  await people.getIn(ctx, teamId, personId, 'memberId');
  const type = await targetTypes.getIn(ctx, teamId, targetTypeId, 'targetTypeId');
  if (replacesId) await assertMayReplace(ctx, place, replacesId, before);
  else if (type.isArchived && type.id !== before?.targetTypeId)
    throw invalid({ code: 'targetTypeIsArchived', field: 'targetTypeId' });

  const other = await ctx.db
    .selectFrom('memberTargets')
    .select(['startDate as from', 'endDate as to'])
    .where((where) => where.and({ personId, targetTypeId }))
    .where('startDate', '<=', place.endDate)
    .where('endDate', '>=', place.startDate)
    .where('status', '!=', TARGET_STATUS.Archived)
    .where('id', 'not in', [before?.id ?? 0, replacesId ?? 0])
    .orderBy('startDate')
    .executeTakeFirst();
  if (other) throw conflict({ code: 'targetOverlaps', field: 'startDateTimeLocal', params: other });
}

export async function createTarget(ctx: Context, input: Checked<typeof createMemberTarget>): Promise<Target> {
  const { teamId, memberId: personId, targetTypeId, replacesId = null } = input;
  const place = { teamId, personId, targetTypeId, replacesId, ...dateColumns(input) };
  await assertRoomFor(ctx, place);
  const terms = { proposedAmount: input.proposedTargetAmount, description: input.description || null };
  const row = await memberTargets.insert(ctx, { ...place, ...terms, ...createdBy(ctx), status: TARGET_STATUS.Pending });
  await assertTargetsWithinBound(ctx.db, teamId);
  if (input.isAnnounced) await announceProposals(ctx, teamId, 'church.manage', [row]);
  return describeTarget(ctx, row);
}

export async function updateTarget(ctx: Context, input: Checked<typeof updateMemberTarget>): Promise<Target> {
  const before = await memberTargets.get(ctx, input.id);
  if (before.status !== TARGET_STATUS.Pending) throw conflict({ code: 'acceptedTargetFixed' });
  const { description = before.description, proposedTargetAmount: proposedAmount, version } = input;
  refuseAny(descriptionProblems(description, before.description));
  const place = {
    teamId: before.teamId,
    personId: input.memberId ?? before.personId,
    targetTypeId: input.targetTypeId ?? before.targetTypeId,
    startDate: input.startDateTimeLocal ?? before.startDate,
    endDate: input.endDateTimeLocal ?? before.endDate,
    replacesId: before.replacesId,
  };
  await assertRoomFor(ctx, place, before);
  const changes = { ...place, proposedAmount, description: description || null, version };
  const row = await memberTargets.update(ctx, before, changes);
  if (row.proposedAmount > before.proposedAmount) await assertTargetsWithinBound(ctx.db, row.teamId);
  return describeTarget(ctx, row);
}

export async function deleteTargets(
  ctx: Context,
  { ids, versions }: Checked<typeof deleteMemberTargets>,
): Promise<void> {
  const shown = versionsById(versions);
  for (const id of new Set(ids)) await memberTargets.remove(ctx, await memberTargets.get(ctx, id), shown.get(id));
}

export async function acceptTargets(
  ctx: Context,
  { ids, version, versions, ...given }: Checked<typeof acceptMemberTargets>,
): Promise<Target[]> {
  const shown = versionsById(versions);
  for (const id of new Set(ids)) {
    const target = await memberTargets.get(ctx, id);
    const team = await ctx.team(target.teamId);
    const isAdministrator = ctx.can('church.manage', team.id);
    const changes = await acceptanceBy(ctx, team, target, {
      ...given,
      declaration: (await targetTypes.get(ctx, target.targetTypeId)).voluntaryStatement,
      isDeclarationConfirmed: given.isDeclarationConfirmed ?? !isAdministrator,
    });
    // An administrator may still record an acceptance that was given in time.
    if (!isAdministrator && target.endDate < team.today)
      throw conflict({ code: 'targetEnded', params: { date: target.endDate } });
    const accepted = await memberTargets.update(
      ctx,
      target,
      { ...changes, version: shown.get(id) ?? version },
      'accept',
    );
    await archiveReplaced(ctx, memberTargets, accepted);
  }
  return describeTargets(ctx, ids);
}

export async function withdrawTargets(
  ctx: Context,
  { ids, versions }: Checked<typeof withdrawMemberTargets>,
): Promise<Target[]> {
  const shown = versionsById(versions);
  for (const id of new Set(ids)) {
    const target = await memberTargets.get(ctx, id);
    const changes = await withdrawal(ctx, await ctx.team(target.teamId), target);
    await memberTargets.update(ctx, target, { ...changes, version: shown.get(id) }, 'withdraw');
  }
  return describeTargets(ctx, ids);
}
