import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { callName, callsIn } from '@ajour/shared-domain/api';
import {
  CONTRACT_VERSION,
  type RemoteDescription,
  type RemoteLink,
  remoteDescription,
  withLabels,
} from '@ajour/shared-domain/federation';
import { icons } from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { readJson, sourceFiles } from '../workspace';

/** The calls that the remote's source imports, so that the list cannot fall behind the code. */
async function callsUsedBy(folder: string): Promise<string[]> {
  const names = new Set<string>();
  for (const file of sourceFiles(folder).filter((path) => /\.tsx?$/.test(path))) {
    for (const [, imported = '', area = ''] of readFileSync(file, 'utf8').matchAll(
      /import \{([^}]+)\} from '(@ajour\/shared-domain\/[\w-]+)'/g,
    )) {
      const exported = (await import(area)) as Record<string, unknown>;
      for (const name of imported.split(','))
        for (const call of callsIn(exported[name.trim().split(' as ')[0] ?? ''])) names.add(callName(call));
    }
  }
  return [...names].sort();
}

/** The icon travels as an image, so that a new one needs no new shell. */
function withIcon<Link extends RemoteLink>(link: Link): Link {
  const icon = icons[link.icon as keyof typeof icons];
  if (!icon) throw new Error(`remote.json: lucide has no icon named ${link.icon}`);
  const svg = renderToStaticMarkup(createElement(icon)).replace(
    / (class|aria-hidden|width|height)="[^"]*"(?=[^<]*>)(?<=<svg[^>]*)/g,
    '',
  );
  return { ...link, icon: `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[<>#%]/g, encodeURIComponent)}` };
}

function labelsOf(folder: string): Record<string, Record<string, string>> {
  const files = sourceFiles(folder).filter((file) => dirname(file) === join(folder, 'src', 'labels'));
  return Object.fromEntries(files.map((file) => [basename(file, '.json'), readJson(file)]));
}

/** The source's `remote.json`, with what the build knows added. */
export async function describeRemote(folder: string): Promise<RemoteDescription> {
  const description = remoteDescription.parse({
    name: basename(folder),
    version: readJson<{ version: string }>(folder, 'package.json').version,
    contractVersion: CONTRACT_VERSION,
    calls: await callsUsedBy(folder),
    ...withLabels(readJson<object>(folder, 'remote.json'), labelsOf(folder)),
  });
  return {
    ...description,
    navigation: description.navigation.map(withIcon),
    userMenu: description.userMenu.map(withIcon),
  };
}
