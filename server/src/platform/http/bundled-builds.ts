import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type RemoteDescription, remoteDescription } from '@ajour/shared-domain/federation';
import { filesIn, type ReadFile } from './static-files';

/** The builds that came with this server. */
export interface BundledBuilds {
  shell: ReadFile;
  remotes: Map<string, { description: RemoteDescription; read: ReadFile }>;
}

export async function findBundledBuilds(root: string): Promise<BundledBuilds> {
  const remotes: BundledBuilds['remotes'] = new Map();
  for (const folder of (await readdir(root)).filter((name) => name.startsWith('mfe-')).sort()) {
    const read = filesIn(join(root, folder, 'dist'));
    const file = await read('remote.json');
    if (!file) continue;
    const description = remoteDescription.parse(JSON.parse(file.toString()));
    remotes.set(description.name, { description, read });
  }
  return { shell: filesIn(join(root, 'shell', 'dist')), remotes };
}
