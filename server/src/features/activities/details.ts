import { ACTIVITY_LEDGER_PERMISSION, type activity as activitySchema } from '@ajour/shared-domain/activities';
import { wallClockIn } from '@ajour/shared-domain/dates';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { notFound } from '#platform/refusals';
import { deadlineOf } from './activity-records';
import { IS_IN_SCOPE } from './audience';
import { type OpenActivity, openActivity } from './open-activity';
import { summarise } from './overview';

export type Details = z.output<typeof activitySchema>;

export async function activityDetails(ctx: Context, { id }: { id: number }): Promise<Details> {
  const opened = await openActivity(ctx, id);
  const { timeZone, isOrganiser, familyIds } = opened;
  const one = ctx.db.selectFrom('activities').where('activities.id', '=', id);
  const [summary] = await summarise(ctx, familyIds, one);
  const names = await one
    .leftJoin('clubs', 'clubs.id', 'activities.clubId')
    .leftJoin('people as responsible', 'responsible.id', 'responsibleId')
    .leftJoin('people as creator', 'creator.id', 'createdById')
    .select(['clubs.name as club', 'responsible.displayName as responsible', 'creator.displayName as creator'])
    .executeTakeFirst();
  if (!summary || !names) throw notFound();

  const { teamId, ledger, deadlineAt, ownRegistrations } = summary;
  const placed = ownRegistrations.filter(({ state }) => state === 'registered');
  const seesNames = isOrganiser || placed.length > 0;
  const seesRate = ctx.can(ACTIVITY_LEDGER_PERMISSION[ledger], teamId) || placed.some(({ isVisitor }) => !isVisitor);
  const local = (instant: string): string => wallClockIn(timeZone, new Date(instant));
  return {
    ...summary,
    startDateTimeLocal: local(summary.startsAt),
    endDateTimeLocal: local(summary.endsAt),
    registrationDeadlineLocal: deadlineAt && local(deadlineAt),
    deadline: deadlineOf(summary),
    hasStarted: summary.startsAt <= ctx.now.toISOString(),
    clubName: names.club,
    infiniteNumberOfParticipants: summary.capacity === null,
    hourlyRate: seesRate ? summary.hourlyRate : null,
    responsibleMember: seesNames ? summary.responsibleId : null,
    responsibleMemberDisplayName: seesNames ? names.responsible : null,
    createdById: seesNames ? summary.createdById : null,
    createdByDisplayName: seesNames ? names.creator : null,
    isOrganiser,
    mayEdit: ctx.can('activities.manage', teamId),
    family: await familyIn(ctx, opened, new Set(ownRegistrations.map(({ participantId }) => participantId))),
  };
}

/** The caller first, and then the children. */
async function familyIn(
  ctx: Context,
  { activity, familyIds, isOrganiser }: OpenActivity,
  signedUp: ReadonlySet<number>,
): Promise<Details['family']> {
  if (familyIds.length === 0) return [];
  const family = await ctx.db
    .selectFrom(['people', 'activities'])
    .select(['people.id as personId', 'displayName', IS_IN_SCOPE.as('isInScope')])
    .where('activities.id', '=', activity.id)
    .where('people.id', 'in', familyIds)
    .execute();
  const isOffered = isOrganiser || activity.showInApp === 1;
  return family
    .filter(({ personId, isInScope }) => signedUp.has(personId) || (isInScope && isOffered))
    .sort((one, other) => familyIds.indexOf(one.personId) - familyIds.indexOf(other.personId));
}
