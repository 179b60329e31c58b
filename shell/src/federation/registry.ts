import type { HostSettings, RegisteredRemote, Registry, RemoteDescription } from '@ajour/shared-domain/federation';
import { fetchJson } from '@ajour/shared-host/frame';
import { allowedFolder, storedOverrides } from './overrides';

/** The remotes that run now, with this browser's overrides in their place. */
export async function listRemotes(settings: HostSettings): Promise<RegisteredRemote[]> {
  const registryUrl = new URL(settings.registryUrl, location.origin).href;
  const { remotes: listed } = await fetchJson<Registry>(registryUrl);
  const remotes = new Map(
    listed.map((remote) => [remote.name, { ...remote, url: new URL(remote.url, registryUrl).href }]),
  );

  for (const [name, address] of Object.entries(storedOverrides(settings))) {
    const url = allowedFolder(settings, address);
    if (!url) continue;
    // An override that is out of reach fails in its own area. The running release must not stand in for it unnoticed.
    const description = await fetchJson<RemoteDescription>(`${url}remote.json`).catch(() => remotes.get(name));
    if (description?.name === name) remotes.set(name, { ...description, url });
  }
  return [...remotes.values()];
}
