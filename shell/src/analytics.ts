import type { HostSettings } from '@ajour/shared-domain/federation';

/** Reports a visit by its route's pattern. No id, query, cookie or referrer goes with it. */
export function reportRoute(route: string, { analytics }: Pick<HostSettings, 'analytics'>): void {
  if (!analytics || analytics.id.length <= 3) return;
  const request: RequestInit = {
    method: 'POST',
    mode: 'no-cors',
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    keepalive: true,
  };
  fetch(analytics.url, { ...request, body: JSON.stringify({ id: analytics.id, route }) }).catch(() => undefined);
}
