import { SELF_SERVICE } from '@ajour/shared-domain/access';
import type { TenantModule } from '@ajour/shared-domain/tenants';
import type { Context } from '#platform/calls';
import { runningRemotes } from './registry';

/** The remotes that run, and those that a call serves, since a script can use a call whose remote is not deployed. */
export async function knownModules({ db, services }: Context): Promise<TenantModule[]> {
  const { calls } = services;
  const { running } = await runningRemotes(db, services.builds, calls);
  const names = new Set([...running.keys(), ...calls.flatMap(({ modules }) => (modules === 'all' ? [] : modules))]);
  names.delete(SELF_SERVICE);
  return [...names].sort().map((name) => ({ name, label: running.get(name)?.description.label ?? { en: name } }));
}
