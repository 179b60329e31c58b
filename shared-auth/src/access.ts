import type { Profile, Team } from '@ajour/shared-domain/access';
import { useScope } from './scope';

export function useProfile(): Profile {
  const { profile } = useScope();
  if (!profile) throw new Error('Nobody is signed in');
  return profile;
}

/** For screens that belong to a team. A host shows a remote's screens only when there is one. */
export function useTeam(): Team {
  const { teamConfig } = useProfile();
  if (!teamConfig) throw new Error('There is no current team');
  return teamConfig;
}

/** Whether the user holds a permission in the current team. This shapes the screen; the server decides. */
export function useCan(): (permission: string | undefined) => boolean {
  const permissions: readonly string[] = useProfile().permissions;
  return (permission) => permission === undefined || permissions.includes(permission);
}
