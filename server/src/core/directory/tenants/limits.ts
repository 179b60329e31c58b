import { ROLE, SELF_SERVICE } from '@ajour/shared-domain/access';
import type { Call } from '@ajour/shared-domain/api';
import { TENANTS_FEATURE } from '@ajour/shared-domain/tenants';
import type { Actor, Services } from '#platform/calls';
import { forbidden } from '#platform/refusals';

/** All that the actor's tenants give together. Someone in no tenant has every module. */
async function modulesOf({ settings, store }: Services, { personId, isGlobalAdmin }: Actor): Promise<string[] | null> {
  if (!settings.features.includes(TENANTS_FEATURE) || personId === null || isGlobalAdmin) return null;
  const tenants = await store.read
    .selectFrom('tenantMembers')
    .innerJoin('tenants', 'tenants.id', 'tenantMembers.tenantId')
    .select('modules')
    .where('personId', '=', personId)
    .execute();
  if (tenants.length === 0 || tenants.some(({ modules }) => modules === null)) return null;
  return [...new Set(tenants.flatMap(({ modules }) => JSON.parse(modules ?? '[]') as string[]))].sort();
}

/** The actor as their tenants let them make this call. It is refused if it serves none of their modules. */
export async function withinTenants(services: Services, actor: Actor, { modules: served }: Call): Promise<Actor> {
  const modules = await modulesOf(services, actor);
  if (modules === null) return actor;
  if (served === 'all' || served.some((remote) => modules.includes(remote))) return { ...actor, modules };
  if (!served.includes(SELF_SERVICE)) throw forbidden({ code: 'moduleNotGiven' });

  // Only the members' area opens the call, and that must not be a way round to an administrator's use of it.
  const roles = new Map(actor.ownTeamId === null ? [] : [[actor.ownTeamId, [ROLE.User]]]);
  return { ...actor, modules, roles };
}
