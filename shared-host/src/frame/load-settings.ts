import type { HostSettings } from '@ajour/shared-domain/federation';

export async function fetchJson<Data>(url: string): Promise<Data> {
  const response = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(8000) });
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return (await response.json()) as Data;
}

/** On a static host, `settings.json` may just name a `server`. Its settings are then used, under any given beside it. */
export async function loadSettings(): Promise<HostSettings> {
  const { server, ...own } = await fetchJson<Partial<HostSettings> & { server?: string }>('/settings.json');
  const inherited = server ? await fetchJson<HostSettings>(new URL('/settings.json', server).href) : {};
  return { ...inherited, ...own } as HostSettings;
}
