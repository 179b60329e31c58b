import { useCan, useProfile } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import type { RegisteredRemote } from '@ajour/shared-domain/federation';
import { useHost } from '../host-context';

/** The remotes that the user's tenants leave them. */
export function useOwnRemotes(): RegisteredRemote[] {
  const { modules } = useProfile();
  return useHost().remotes.filter(({ name }) => hasModule(modules, name));
}

/** The remote in which a member starts, where an added one overrules the bundled. Administrators and auditors have none. */
export function useMembersRemote(): RegisteredRemote | undefined {
  const can = useCan();
  return useOwnRemotes().findLast(({ landing }) => landing && can(landing.permission) && !can('audit.read'));
}
