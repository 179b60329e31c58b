import type { listCandidates } from '@ajour/shared-domain/activities';
import type { Checked } from '@ajour/shared-domain/api';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { COUNT, counted, matchesSearch, type Sorting, sortedPage } from '#platform/database';
import { IS_IN_SCOPE } from '../audience';
import { openAsOrganiser } from '../open-activity';

const SORTING: Sorting = { columns: { displayName: 'sortKey' }, byDefault: 'displayName', tieBreaker: 'people.id' };

/** A responsible member may not read the directory, so this gives the names and nothing more. */
export async function findCandidates(
  ctx: Context,
  filter: Checked<typeof listCandidates>,
): Promise<z.output<typeof listCandidates.output>> {
  const { activity } = await openAsOrganiser(ctx, filter.id);
  const signedUp = ctx.db.selectFrom('activityRegistrations').select('personId').where('activityId', '=', activity.id);
  const matching = ctx.db
    .selectFrom('people')
    .innerJoin('activities', 'activities.teamId', 'people.teamId')
    .leftJoin('clubs', 'clubs.id', 'people.clubId')
    .where('activities.id', '=', activity.id)
    .where(IS_IN_SCOPE)
    .where('people.isArchived', '=', 0)
    .where('people.id', 'not in', signedUp)
    .where(matchesSearch(filter.search, ['people.searchText']));
  const named = matching.select(['people.id as personId', 'displayName', 'clubs.name as clubName']);
  return {
    rows: await sortedPage(named, filter, SORTING).execute(),
    page: { total: await counted(matching.select(COUNT)) },
  };
}
