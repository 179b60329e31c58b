import type { listHours } from '@ajour/shared-domain/activities';
import type { Checked } from '@ajour/shared-domain/api';
import type * as z from 'zod';
import { ownFamily } from '#core/directory';
import type { Context } from '#platform/calls';
import { COUNT, counted, matchesSearch, type Sorting, sortedPage } from '#platform/database';
import { APPROVED_STATES } from '../activity-records';
import { organisedIn } from '../audience';
import {
  allRegistrations,
  describeRegistrations,
  type RegistrationQuery,
} from '../registrations/describe-registrations';

const SORTING: Sorting = {
  columns: { activityDate: 'startsAt', participantDisplayName: 'people.sortKey', minutes: 'minutes' },
  byDefault: '-activityDate',
  tieBreaker: 'activityRegistrations.id',
};

function organisedHours(ctx: Context, teamId: number, isApproved = false): RegistrationQuery {
  return allRegistrations(ctx.db)
    .where('activityRegistrations.teamId', '=', teamId)
    .where(organisedIn(ctx, teamId))
    .where('hoursState', 'in', isApproved ? APPROVED_STATES : ['unapproved']);
}

export async function findHours(
  ctx: Context,
  filter: Checked<typeof listHours>,
): Promise<z.output<typeof listHours.output>> {
  const matching = organisedHours(ctx, (await ctx.currentTeam()).id, filter.isApproved).where(
    matchesSearch(filter.search, ['people.searchText', 'activities.searchText']),
  );
  return {
    rows: await describeRegistrations(ctx, await ownFamily(ctx), sortedPage(matching, filter, SORTING)),
    page: { total: await counted(matching.select(COUNT)) },
  };
}

export async function countToApprove(ctx: Context): Promise<number> {
  const waiting = organisedHours(ctx, (await ctx.currentTeam()).id);
  return counted(waiting.where('personId', '!=', ctx.actor.personId ?? 0).select(COUNT));
}
