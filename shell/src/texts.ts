import { defineTexts } from '@ajour/shared-ui';

export const shellTexts = defineTexts('shell', {
  en: () => import('./locales/en.json'),
  no: () => import('./locales/no.json'),
  pl: () => import('./locales/pl.json'),
});

export const { useT } = shellTexts;
