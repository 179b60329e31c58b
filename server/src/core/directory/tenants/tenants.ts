import type { Checked, Page, Paging } from '@ajour/shared-domain/api';
import type { Tenant, TenantModule, updateTenant } from '@ajour/shared-domain/tenants';
import { fold, nameKey, sortKey } from '@ajour/shared-domain/text';
import { type Context, records } from '#platform/calls';
import { COUNT, counted, matchesSearch, type Row, type Sorting, sortedPage } from '#platform/database';
import { conflict, invalid } from '#platform/refusals';

export const tenants = records('tenants', { visibleTo: 'association.manage', audited: ['name', 'modules'] });

const SORTING: Sorting = {
  columns: { id: 'id', name: 'sortKey', memberCount: 'memberCount' },
  byDefault: 'name',
  tieBreaker: 'id',
};

interface Filter extends Paging {
  id?: number;
  /** Only this person's tenants. */
  personId?: number | null;
}

export async function findTenants(ctx: Context, filter: Filter, known: TenantModule[]): Promise<Page<Tenant>> {
  const { id, personId } = filter;
  let matching = ctx.db.selectFrom('tenants').where(matchesSearch(filter.search, ['searchText']));
  if (id !== undefined) matching = matching.where('id', '=', id);
  if (personId !== undefined) {
    const own = ctx.db.selectFrom('tenantMembers').select('tenantId').where('personId', '=', personId);
    matching = matching.where('id', 'in', own);
  }
  const withCounts = matching
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('tenantMembers').select(COUNT).whereRef('tenantId', '=', 'tenants.id').as('memberCount'),
    );

  const rows = (await sortedPage(withCounts, filter, SORTING).execute()).map((row) => {
    const names = JSON.parse(row.modules ?? 'null') as string[] | null;
    const modules = known.filter(({ name }) => names?.includes(name) ?? true);
    return { ...row, modules, hasAllModules: names === null, memberCount: row.memberCount ?? 0 };
  });
  return { rows, page: { total: await counted(matching.select(COUNT)) } };
}

type NameColumns = Pick<Row<'tenants'>, 'name' | 'nameKey' | 'sortKey' | 'searchText'>;

async function named({ db }: Context, name: string, ownId?: number): Promise<NameColumns> {
  const namesake = await db.selectFrom('tenants').select('id').where('nameKey', '=', nameKey(name)).executeTakeFirst();
  if (namesake && namesake.id !== ownId) throw conflict({ code: 'tenantNameExists', field: 'name' });
  return { name, nameKey: nameKey(name), sortKey: sortKey(name), searchText: fold(name) };
}

export async function addTenant(ctx: Context, name: string, moduleNames?: string[]): Promise<number> {
  const modules = moduleNames ? JSON.stringify(moduleNames) : null;
  return (await tenants.insert(ctx, { ...(await named(ctx, name)), modules })).id;
}

export async function changeTenant(
  ctx: Context,
  { id, version, name, moduleNames }: Checked<typeof updateTenant>,
  known: TenantModule[],
): Promise<number> {
  const before = await tenants.get(ctx, id);
  const choices = known.map((module) => module.name);
  if (moduleNames?.some((wanted) => !choices.includes(wanted)))
    throw invalid({ code: 'notAChoice', field: 'moduleNames', params: { choices: choices.join(', ') } });
  const modules = moduleNames && JSON.stringify(choices.filter((choice) => moduleNames.includes(choice)));
  await tenants.update(ctx, before, { ...(await named(ctx, name ?? before.name, id)), modules, version });
  return id;
}
