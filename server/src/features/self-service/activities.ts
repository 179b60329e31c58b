import type { Checked } from '@ajour/shared-domain/api';
import { addMonths } from '@ajour/shared-domain/dates';
import type { listOpenActivities, listOwnActivities } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { activitiesOpenTo, allRegistrations, RESERVE_POSITION } from '#features/activities';
import type { Context } from '#platform/calls';
import { memberOf } from './member';

export async function ownActivities(
  ctx: Context,
  { personId }: Checked<typeof listOwnActivities>,
): Promise<z.output<typeof listOwnActivities.output>> {
  const { person, team } = await memberOf(ctx, personId);
  const rows = await allRegistrations(ctx.db)
    .select(['activityId', 'state', 'minutes', 'hoursState', RESERVE_POSITION.as('reservePosition')])
    .select(['activities.name as activityName', 'startsAt as start', 'endsAt as finish', 'location', 'isCancelled'])
    .where('personId', '=', person.id)
    .where('endsAt', '>=', addMonths(team.today, -12))
    .orderBy('startsAt')
    .execute();
  return rows.map((row) => ({ ...row, isFinished: row.finish < ctx.now.toISOString() }));
}

/** Nothing is offered to someone whose tenants keep them from signing up. */
export async function openActivities(
  ctx: Context,
  { personId }: Checked<typeof listOpenActivities>,
): Promise<z.output<typeof listOpenActivities.output>> {
  const { person } = await memberOf(ctx, personId);
  const maySignUp = ctx.actor.modules?.includes('mfe-activities') ?? true;
  return { personId: person.id, activities: maySignUp ? await activitiesOpenTo(ctx, person) : [] };
}
