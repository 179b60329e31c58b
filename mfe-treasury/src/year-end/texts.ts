import { loadersOf } from '@ajour/shared-domain/languages';
import { defineTexts } from '@ajour/shared-ui';
import type en from './locales/en.json';

export const yearEndTexts = defineTexts(
  'year-end',
  loadersOf<typeof en>((language) => import(`./locales/${language}.json`)),
);

export const { useT } = yearEndTexts;
