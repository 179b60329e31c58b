import type { Client } from '@ajour/shared-auth/host';
import type { Profile } from '@ajour/shared-domain/access';
import { isCallFailure } from '@ajour/shared-domain/api';
import { type Query, useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useRef } from 'react';
import { getProfile } from './first-calls';

const isProfile = ({ queryKey }: Query): boolean => queryKey[1] === getProfile.path;

/** Gives a client that reloads the profile at a 403, and forgets all loaded rows once a profile has lost a role. */
export function useAccessWatch(client: Client, profile: Profile | undefined): Client {
  const queries = useQueryClient();
  const roles = profile?.roles;
  const known = useRef(roles);
  useEffect(() => {
    const isLost = known.current?.some(
      (had) => roles && !roles.some(({ roleName, teamId }) => roleName === had.roleName && teamId === had.teamId),
    );
    known.current = roles;
    if (isLost) void queries.resetQueries({ predicate: (query) => !isProfile(query) });
  }, [roles, queries]);

  return useMemo(
    () => ({
      send: (call, input, options) =>
        client.send(call, input, options).catch((error: unknown) => {
          if (isCallFailure(error) && error.status === 403 && call.path !== getProfile.path)
            void queries.invalidateQueries({ predicate: isProfile }, { cancelRefetch: false });
          throw error;
        }),
    }),
    [client, queries],
  );
}
