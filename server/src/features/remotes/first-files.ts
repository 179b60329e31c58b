import type { Call } from '@ajour/shared-domain/api';
import { routesCollide } from '@ajour/shared-domain/federation';
import * as z from 'zod';
import type { Services } from '#platform/calls';
import { staysInFolder } from '#platform/http';
import { BUNDLED, runningRemotes } from './registry';
import { filesOf } from './release-files';

const MANIFEST = 'mf-manifest.json';

const paths = z.object({ sync: z.array(z.string()) });
const manifest = z.object({
  metaData: z.object({ remoteEntry: z.object({ name: z.string() }) }),
  exposes: z.array(z.object({ assets: z.object({ js: paths, css: paths }) })),
});

function namedIn(file: Buffer | undefined): string[] {
  const { data } = manifest.safeParse(file && JSON.parse(file.toString()));
  if (!data) return [];
  const exposed = data.exposes.flatMap(({ assets }) => [...assets.js.sync, ...assets.css.sync]);
  return [data.metaData.remoteEntry.name, ...exposed].filter(staysInFolder);
}

/**
 * The addresses of the files that start the remote which has a screen at this path, or none if no remote has. Of a
 * release on another origin, the server knows only the manifest's address.
 */
export async function firstFilesAt(services: Services, calls: readonly Call[], path: string): Promise<string[]> {
  const { running } = await runningRemotes(services.store.read, services.builds, calls);
  const owner = [...running.values()].find(({ description }) =>
    description.routes.some((route) => routesCollide(route.path, path)),
  );
  if (!owner) return [];
  const read = filesOf(services, owner.description.name, String(owner.id ?? BUNDLED));
  return [MANIFEST, ...namedIn(await read(MANIFEST))].map((file) => owner.url + file);
}
