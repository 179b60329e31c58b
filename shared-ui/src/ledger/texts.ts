import { loadersOf } from '@ajour/shared-domain/languages';
// Each remote bundles these parts, so they reach the widgets by the package's name, and get the host's.
import { defineTexts } from '@ajour/shared-ui';
import type en from './locales/en.json';

export const ledgerTexts = defineTexts(
  'ledger',
  loadersOf<typeof en>((language) => import(`./locales/${language}.json`)),
);

export const { useT } = ledgerTexts;
