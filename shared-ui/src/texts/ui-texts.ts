import { loadersOf } from '@ajour/shared-domain/languages';
import type en from '../locales/en.json';
import { defineTexts } from './texts';

export const uiTexts = defineTexts(
  'shared-ui',
  loadersOf<typeof en>((language) => import(`../locales/${language}.json`)),
);

export const { useT } = uiTexts;
