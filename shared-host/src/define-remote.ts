import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineTexts, problemTexts, type Texts } from '@ajour/shared-ui';
import type { ComponentType } from 'react';

export type LoadComponent = () => Promise<ComponentType>;

/** What a remote's entry exports. Its routes and navigation are data, in `remote.json`. */
export interface Remote {
  texts: readonly Texts[];
  /** By the route patterns of `remote.json`. */
  screens: Record<string, LoadComponent>;
  card?: LoadComponent;
  /** Shown to members on a phone, under the pages of other remotes. */
  bar?: LoadComponent;
}

/** `problems` is the remote's own copy of the problem texts, which may know codes that the host does not. */
export function defineRemote({ problems, ...remote }: Remote & { problems: typeof problemLoaders }): Remote {
  // A copy that is the same as the host's is not worth fetching.
  const isSame = problems.digest !== undefined && problems.digest === problemLoaders.digest;
  return { ...remote, texts: [...remote.texts, isSame ? problemTexts : defineTexts('problems', problems)] };
}
