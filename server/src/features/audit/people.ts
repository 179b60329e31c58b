import type { Checked, OutputOf } from '@ajour/shared-domain/api';
import type { listAuditPeople } from '@ajour/shared-domain/audit';
import { inReach } from '#core/directory';
import type { Context } from '#platform/calls';
import { COUNT, counted, matchesSearch, type Sorting, sortedPage } from '#platform/database';
import { readsAllBooks } from './visibility';

const SORTING: Sorting = {
  columns: { displayName: 'people.sortKey' },
  byDefault: 'displayName',
  tieBreaker: 'people.id',
};

/** The directory has contact details, which an auditor has no need of. */
export async function peopleInLog(
  ctx: Context,
  paging: Checked<typeof listAuditPeople>,
): Promise<OutputOf<typeof listAuditPeople>> {
  const team = await ctx.currentTeam();
  const matching = ctx.db
    .selectFrom('people')
    .where(readsAllBooks(ctx, team) ? (where) => where('people.teamId', '=', team.id) : inReach(ctx, [team.id]))
    .where(matchesSearch(paging.search, ['people.searchText']));
  const named = matching
    .leftJoin('clubs', 'clubs.id', 'people.clubId')
    .select(['people.id as personId', 'displayName', 'externalId', 'clubs.name as clubName']);
  const rows = await sortedPage(named, paging, SORTING).execute();
  return { rows, page: { total: await counted(matching.select(COUNT)) } };
}
