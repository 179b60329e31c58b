import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isReservedRoute, type RemoteRoute, remoteName, routesCollide } from '@ajour/shared-domain/federation';

/** Who has the route already. A remote that took it too could never be served or published. */
function ownerOf(root: string, path: string): string | undefined {
  if (isReservedRoute(path)) return 'the shell';
  return readdirSync(root).find((name) => {
    const file = join(root, name, 'remote.json');
    if (!existsSync(file)) return false;
    const { routes } = JSON.parse(readFileSync(file, 'utf8')) as { routes: RemoteRoute[] };
    return routes.some((route) => routesCollide(route.path, path));
  });
}

/** Copies the template into a new folder of the workspace at `root`, under the remote's own name, route and title. */
export function writeRemote(template: string, root: string, name: string): { folder: string; path: string } {
  if (remoteName.safeParse(name).data !== name)
    throw new Error(`A remote's name looks like mfe-library: lower case, at most 50 characters. ${name} does not.`);
  const folder = join(root, name);
  if (existsSync(folder)) throw new Error(`The folder ${name} exists already. Choose another name.`);
  const slug = name.slice('mfe-'.length);
  const path = `/${slug}`;
  const owner = ownerOf(root, path);
  if (owner) throw new Error(`${name} would get the route ${path}, which belongs to ${owner}. Choose another name.`);

  const title = slug.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
  cpSync(template, folder, { recursive: true });
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replaceAll('template-name', slug).replaceAll('Template title', title),
    );
  }
  return { folder, path };
}
