import { activityGroup, type activitySummary, type listActivities } from '@ajour/shared-domain/activities';
import type { Checked } from '@ajour/shared-domain/api';
import { type SelectQueryBuilder, sql } from 'kysely';
import type * as z from 'zod';
import { ownFamily } from '#core/directory';
import type { Context } from '#platform/calls';
import { COUNT, counted, matchesSearch, type Row, sortedPage, type Tables } from '#platform/database';
import { concerns, organisedIn } from './audience';
import { allRegistrations, describeRegistrations } from './registrations/describe-registrations';
import { signUpState } from './registrations/places';

type Summary = z.output<typeof activitySummary> & Row<'activities'> & { currency: string };

const countIn = (state: string): ReturnType<typeof sql<number>> =>
  sql`(select count(*) from "activityRegistrations" where "activityId" = activities.id and state = ${state})`;

/** The query's activities with their places, and the family's own registrations. */
export async function summarise(
  ctx: Context,
  familyIds: readonly number[],
  query: SelectQueryBuilder<Tables, 'activities', object>,
): Promise<Summary[]> {
  const rows = await query
    .innerJoin('teams', 'teams.id', 'activities.teamId')
    .selectAll('activities')
    .select(['teams.name as teamName', 'currency'])
    .select([countIn('registered').as('registeredCount'), countIn('reserve').as('reserveCount')])
    .execute();
  const ofFamily = allRegistrations(ctx.db)
    .where('personId', 'in', familyIds)
    .where('activityId', 'in', query.select('activities.id'))
    .orderBy('activityRegistrations.id');
  const own = familyIds.length === 0 ? [] : await describeRegistrations(ctx, familyIds, ofFamily);

  return rows.map((row) => ({
    ...row,
    activityId: row.id,
    start: row.startsAt,
    finish: row.endsAt,
    neededNumberOfParticipants: row.capacity,
    signUp: signUpState(row, row.registeredCount, ctx.now),
    ownRegistrations: own.filter(({ activityId }) => activityId === row.id),
  }));
}

export async function overview(
  ctx: Context,
  filter: Checked<typeof listActivities>,
): Promise<z.output<typeof listActivities.output>> {
  const { isFinished, search } = filter;
  const team = await ctx.currentTeam();
  const familyIds = await ownFamily(ctx);
  let matching = ctx.db
    .selectFrom('activities')
    .where((where) => where.or([organisedIn(ctx, team.id), concerns(familyIds)]))
    .where(matchesSearch(search, ['activities.searchText']));
  if (isFinished !== undefined) matching = matching.where('endsAt', isFinished ? '<' : '>=', ctx.now.toISOString());

  const total = await counted(matching.select(COUNT));
  const shown = sortedPage(matching, filter, {
    columns: { start: 'startsAt', finish: 'endsAt' },
    byDefault: isFinished ? '-finish' : 'start',
    tieBreaker: 'activities.id',
  });
  const rows = (await summarise(ctx, familyIds, shown)).map((row) => ({
    ...row,
    group: activityGroup(new Date(row.startsAt), new Date(row.endsAt), ctx.now, team.timeZone),
    isOfOtherTeam: row.teamId !== team.id,
  }));
  return { rows, page: { total } };
}
