import type { Checked, Page } from '@ajour/shared-domain/api';
import type { listTenantMembers, TenantMember, updateTenantMembers } from '@ajour/shared-domain/tenants';
import { audit, type Context } from '#platform/calls';
import { batches, COUNT, counted, isAmong, matchesSearch, type Sorting, sortedPage } from '#platform/database';
import { invalid, notFound } from '#platform/refusals';
import { tenants } from './tenants';

const SORTING: Sorting = {
  columns: { displayName: 'people.sortKey', userId: 'people.id' },
  byDefault: 'displayName',
  tieBreaker: 'people.id',
};

export async function membersOf(
  ctx: Context,
  input: Checked<typeof listTenantMembers>,
): Promise<Page<TenantMember, { tenantName: string }>> {
  const { id, name: tenantName } = await tenants.get(ctx, input.id);
  const matching = ctx.db
    .selectFrom('tenantMembers')
    .innerJoin('people', 'people.id', 'tenantMembers.personId')
    .where('tenantId', '=', id)
    .where(matchesSearch(input.search, ['people.searchText']));
  const rows = matching
    .leftJoin('teams', 'teams.id', 'people.teamId')
    .select(['people.id as userId', 'displayName', 'firstName', 'lastName', 'teams.name as teamName']);
  return {
    rows: await sortedPage(rows, input, SORTING).execute(),
    page: { total: await counted(matching.select(COUNT)), tenantName },
  };
}

/** Adding a member, or removing someone who is none, changes nothing and is no error. */
export async function changeMembers(ctx: Context, input: Checked<typeof updateTenantMembers>): Promise<number> {
  const { memberIdsToAdd = [], memberIdsToDelete = [] } = input;
  if (input.id !== (input.tenantId ?? input.id)) throw invalid({ code: 'tenantIdsDiffer', field: 'tenantId' });
  const leaving = new Set(memberIdsToDelete);
  if (memberIdsToAdd.some((id) => leaving.has(id))) throw invalid({ code: 'addedAndRemoved', field: 'memberIdsToAdd' });
  const { id: tenantId } = await tenants.get(ctx, input.id);

  async function trace(action: 'create' | 'delete', changed: { personId: number }[]): Promise<void> {
    const entry = { record: 'tenantMembers', recordId: tenantId, visibleTo: 'association.manage' } as const;
    const shown = { [action === 'create' ? 'after' : 'before']: { tenantId } };
    for (const { personId } of changed) await audit(ctx, { ...entry, action, teamId: null, personId, ...shown });
  }

  const leavers = ctx.db
    .deleteFrom('tenantMembers')
    .where('tenantId', '=', tenantId)
    .where(isAmong(ctx.db, 'personId', leaving));
  await trace('delete', await leavers.returning('personId').execute());
  for (const batch of batches([...new Set(memberIdsToAdd)])) {
    if ((await counted(ctx.db.selectFrom('people').select(COUNT).where('id', 'in', batch))) < batch.length)
      throw notFound('memberIdsToAdd');
    const added = await ctx.db
      .insertInto('tenantMembers')
      .values(batch.map((personId) => ({ tenantId, personId })))
      .onConflict((existing) => existing.doNothing())
      .returning('personId')
      .execute();
    await trace('create', added);
  }
  return tenantId;
}
