import { posix } from 'node:path';

/** Each layer's parts, from the top down. A layer without any is one part. */
export type Layers = Record<string, readonly string[]>;

const SPECIFIERS = /(?:from|import|import\(|declare module) ?['"`]([.#][^'"`]*)['"`]/g;

/** What one source file does against the server's layers. `file` is its path under `server/src`. */
export function layerFaults(layers: Layers, file: string, code: string): string[] {
  const parts = Object.entries(layers).flatMap(([layer, names]) =>
    names.length > 0 ? names.map((name) => `${layer}/${name}`) : layer,
  );
  const partOf = (path: string): string | undefined => parts.find((part) => `${path}/`.startsWith(`${part}/`));
  const own = partOf(file);
  if (!own) return [`${file} is in no part that layers.json lists`];

  return [...code.matchAll(SPECIFIERS)].flatMap(([, specifier = '']) => {
    const isByName = specifier.startsWith('#');
    const target = isByName ? specifier.slice(1) : posix.join(posix.dirname(file), specifier);
    const part = partOf(target);
    if (part === own && !isByName) return [];
    if (!part) return `${file} imports ${specifier}, which is in no part`;
    if (parts.indexOf(part) <= parts.indexOf(own)) return `${file} imports ${specifier}, which is not below ${own}`;
    return isByName && target === part ? [] : `${file} reaches inside ${part} with ${specifier}. Import #${part}`;
  });
}
