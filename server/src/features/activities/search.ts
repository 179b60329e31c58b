import { MOST_HITS } from '@ajour/shared-domain/search';
import { ownFamily } from '#core/directory';
import { type Finder, type Hit, hasRemote, type Sought, type TimelineEvent } from '#core/search';
import type { Context, Team } from '#platform/calls';
import { isAmong, matchesSearch } from '#platform/database';
import { firstDayOf } from './activity-records';
import { concerns, organisedIn } from './audience';
import { allRegistrations } from './registrations/describe-registrations';

const REMOTE = 'mfe-activities';

const pathOf = (activityId: number): string => `/activities/${activityId}`;

async function findActivities(ctx: Context, { text, teamIds }: Sought): Promise<Hit[]> {
  const { db } = ctx;
  const familyIds = await ownFamily(ctx);
  const managed = teamIds.filter((teamId) => ctx.can('activities.manage', teamId));
  const rows = await db
    .selectFrom('activities')
    .select(['id', 'teamId', 'name', 'location', 'startsAt', 'isCancelled'])
    .select(({ selectFrom }) => selectFrom('teams').select('timeZone').whereRef('teams.id', '=', 'teamId').as('zone'))
    .where(matchesSearch(text, ['activities.searchText']))
    .where(isAmong(db, 'teamId', teamIds))
    .where((where) =>
      where.or([isAmong(db, 'teamId', managed), where('responsibleId', '=', ctx.actor.personId), concerns(familyIds)]),
    )
    .orderBy('startsAt', 'desc')
    .limit(MOST_HITS)
    .execute();
  return rows.map(({ id, teamId, name, location, startsAt, zone, isCancelled }) => ({
    kind: 'activity',
    id,
    teamId,
    title: name,
    details: [location],
    date: firstDayOf({ startsAt, timeZone: zone ?? 'UTC' }),
    mark: isCancelled ? 'cancelled' : null,
    path: pathOf(id),
  }));
}

export const activityFinder: Finder = { permission: 'team.view', remote: REMOTE, find: findActivities };

/** A person's hours, at the activities that the caller organises. */
export async function hourEvents(ctx: Context, team: Team, personId: number): Promise<TimelineEvent[]> {
  if (!hasRemote(ctx, REMOTE)) return [];
  const worked = await allRegistrations(ctx.db)
    .select(['activityRegistrations.id', 'activityId', 'minutes', 'hoursState'])
    .select(['activities.name as text', 'startsAt', 'timeZone'])
    .where('personId', '=', personId)
    .where('minutes', '>', 0)
    .where(organisedIn(ctx, team.id))
    .execute();
  return worked.map((hours) => ({
    ...hours,
    kind: 'hours',
    date: firstDayOf(hours),
    mark: hours.hoursState === 'unapproved' ? 'awaitsApproval' : null,
    path: pathOf(hours.activityId),
  }));
}
