import type { Label } from '@ajour/shared-domain/federation';
import { loadersOf } from '@ajour/shared-domain/languages';
import { defineTexts, useLocale } from '@ajour/shared-ui';
import type en from '../locales/en.json';

export const hostTexts = defineTexts(
  'shared-host',
  loadersOf<typeof en>((language) => import(`../locales/${language}.json`)),
);

export const { useT } = hostTexts;

/** Picks the user's language from a label in `remote.json`. */
export function useLabel(): (label: Label) => string {
  const language = useLocale().slice(0, 2);
  return (label) => label[language] ?? label.en;
}
