import type { SignUpState } from '@ajour/shared-domain/activities';
import { dateIn } from '@ajour/shared-domain/dates';
import { sendNotice } from '#core/notify';
import type { Context } from '#platform/calls';
import { COUNT, counted, type Db, type Row } from '#platform/database';
import { deadlineOf, firstDayOf, registrations } from '../activity-records';
import { MAY_GET_PLACE } from '../audience';

type Activity = Row<'activities'>;

export function registeredCount(db: Db, activityId: number): Promise<number> {
  return counted(
    db
      .selectFrom('activityRegistrations')
      .select(COUNT)
      .where('activityId', '=', activityId)
      .where('state', '=', 'registered'),
  );
}

export function freePlaces({ capacity }: Activity, registered: number): number {
  return (capacity ?? Number.MAX_SAFE_INTEGER) - registered;
}

export function isPastDeadline(activity: Activity, now: Date): boolean {
  return deadlineOf(activity) < now.toISOString();
}

export function signUpState(activity: Activity, registered: number, now: Date): SignUpState {
  if (activity.isCancelled) return 'cancelled';
  if (isPastDeadline(activity, now)) return 'deadlinePassed';
  if (freePlaces(activity, registered) > 0) return 'open';
  return activity.hasReserveList ? 'reserve' : 'noPlaces';
}

async function tellPromoted(
  ctx: Context,
  activity: Activity,
  promoted: readonly { personId: number }[],
): Promise<void> {
  const { id, name, teamId, startsAt } = activity;
  if (activity.isCancelled || activity.endsAt < ctx.now.toISOString()) return;
  // Not `ctx.team`: the one who freed the place may be a visitor.
  const { timeZone } = await ctx.db
    .selectFrom('teams')
    .select('timeZone')
    .where('id', '=', teamId)
    .executeTakeFirstOrThrow();
  const values = { activity: { id, name, date: firstDayOf({ startsAt, timeZone }) } };
  const about = promoted.map(({ personId }) => ({ personId, values }));
  const team = { id: teamId, today: dateIn(timeZone, ctx.now) };
  await sendNotice(ctx, team, { kind: 'promotion', visibleTo: 'activities.manage', about });
}

/** Gives each free place to the next on the reserve list who can take it, and tells them. */
export async function promoteReserves(ctx: Context, activity: Activity): Promise<void> {
  const next = await ctx.db
    .selectFrom('activityRegistrations')
    .innerJoin('people', 'people.id', 'activityRegistrations.personId')
    .innerJoin('activities', 'activities.id', 'activityRegistrations.activityId')
    .selectAll('activityRegistrations')
    .where('activityId', '=', activity.id)
    .where('state', '=', 'reserve')
    .where(MAY_GET_PLACE)
    .orderBy('activityRegistrations.id')
    .limit(freePlaces(activity, await registeredCount(ctx.db, activity.id)))
    .execute();
  for (const reserve of next) await registrations.update(ctx, reserve, { state: 'registered' }, 'promote');
  if (next.length > 0) await tellPromoted(ctx, activity, next);
}
