// Each remote bundles the wizard, so it reaches the widgets by the package's name, and gets the host's.
import { defineTexts } from '@ajour/shared-ui';

export const wizardTexts = defineTexts('import-wizard', {
  en: () => import('./locales/en.json'),
  no: () => import('./locales/no.json'),
  pl: () => import('./locales/pl.json'),
});

export const { useT } = wizardTexts;
