import type { HostSettings } from '@ajour/shared-domain/federation';

const KEY = 'ajour.overrides';

/** The folders that this browser loads remotes from, in place of the registry's, by remote. */
export function storedOverrides({ allowOverrides }: HostSettings): Record<string, string> {
  try {
    const stored = allowOverrides ? Object.entries(JSON.parse(localStorage.getItem(KEY) ?? '{}') as object) : [];
    return Object.fromEntries(stored.filter(([, url]) => typeof url === 'string'));
  } catch {
    return {};
  }
}

/** Takes effect on the next page load. Without an address, the remote goes back to its running release. */
export function storeOverride(settings: HostSettings, name: string, url: string | undefined): void {
  localStorage.setItem(KEY, JSON.stringify({ ...storedOverrides(settings), [name]: url }));
}

/** The folder's full address, if it is a release on the server or on an allowed origin. */
export function allowedFolder({ registryUrl, allowedOrigins }: HostSettings, address: string): string | undefined {
  const server = new URL(registryUrl, location.origin);
  if (!URL.canParse(address, server)) return undefined;
  const { origin, pathname } = new URL(address, server);
  const isAllowed = allowedOrigins.includes(origin) || (origin === server.origin && pathname.startsWith('/remotes/'));
  return isAllowed ? origin + pathname.replace(/\/?$/, '/') : undefined;
}
