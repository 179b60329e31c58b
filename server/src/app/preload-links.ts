import { FOR_REMOTES_FILE } from '@ajour/shared-domain/federation';
import { firstFilesAt } from '#features/remotes';
import type { Services } from '#platform/calls';
import { type Html, html } from '#platform/wording';
import { CALLS } from './features';

function linkTo(url: string): Html {
  if (url.endsWith('.json')) return html`<link rel="preload" href="${url}" as="fetch" crossorigin>`;
  // The page's own scripts have a low priority, since they are deferred, and nothing here may overtake them.
  return html`<link rel="preload" href="${url}" as="${url.endsWith('.css') ? 'style' : 'script'}" fetchpriority="low">`;
}

async function filesForDeepLink(services: Services, path: string): Promise<string[]> {
  const ofRemote = await firstFilesAt(services, CALLS, path);
  if (ofRemote.length === 0) return [];
  const ofShell = JSON.parse(String((await services.builds.shell(FOR_REMOTES_FILE)) ?? '[]')) as string[];
  return [...ofShell.map((file) => `/${file}`), ...ofRemote];
}

/** Names what the shell will ask for on a visit to this address, so that it arrives while the shell's script does. */
export async function preloadLinks(services: Services, url: string): Promise<string> {
  // The page is sent even when the database is down, and the shell then says what is wrong.
  const files = await filesForDeepLink(services, url.replace(/\?.*/, '')).catch(() => []);
  return ['/settings.json', '/registry.json', ...files].map((file) => linkTo(file).text).join('');
}
