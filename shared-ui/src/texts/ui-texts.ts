import { defineTexts } from './texts';

export const uiTexts = defineTexts('shared-ui', {
  en: () => import('../locales/en.json'),
  no: () => import('../locales/no.json'),
  pl: () => import('../locales/pl.json'),
});

export const { useT } = uiTexts;
