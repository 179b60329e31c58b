import { loadersOf } from '@ajour/shared-domain/languages';
// Each remote bundles the wizard, so it reaches the widgets by the package's name, and gets the host's.
import { defineTexts } from '@ajour/shared-ui';
import type en from './locales/en.json';

export const wizardTexts = defineTexts(
  'import-wizard',
  loadersOf<typeof en>((language) => import(`./locales/${language}.json`)),
);

export const { useT } = wizardTexts;
