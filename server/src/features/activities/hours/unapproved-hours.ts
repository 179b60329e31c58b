import { contains, type Period } from '@ajour/shared-domain/dates';
import type { Context } from '#platform/calls';
import { firstDayOf } from '../activity-records';

/** How many participants' hours await an approval that would book them in this club, within the period. */
export async function unapprovedHours(
  { db }: Context,
  { clubId, period }: { clubId: number; period: Period },
): Promise<number> {
  const waiting = await db
    .selectFrom('clubs')
    .innerJoin('teams', 'teams.id', 'clubs.teamId')
    .innerJoin('activityRegistrations as registration', 'registration.teamId', 'teams.id')
    .innerJoin('activities', 'activities.id', 'registration.activityId')
    .innerJoin('people', 'people.id', 'registration.personId')
    .select(['startsAt', 'timeZone'])
    .where('clubs.id', '=', clubId)
    .where('hoursState', '=', 'unapproved')
    .where('ledger', '=', 'club')
    .whereRef('people.teamId', '=', 'teams.id')
    .where((where) => where(where.fn.coalesce('activities.clubId', 'people.clubId'), '=', clubId))
    .execute();
  return waiting.filter((activity) => contains(period, firstDayOf(activity))).length;
}
