import type { RemoteDescription } from '@ajour/shared-domain/federation';
import type { Remote } from '../define-remote';
import { createRoutes, fetchJson, startHost } from '../frame';

/** Runs one remote in the host's frame, with real sign-in and data, and without the shell or any other remote. */
export function startStandalone(remote: Remote): Promise<void> {
  return startHost({
    listRemotes: async () => [{ ...(await fetchJson<RemoteDescription>('/remote.json')), url: '/' }],
    loadRemote: async () => remote,
    routes: ({ remotes }) => createRoutes(remotes),
  });
}
