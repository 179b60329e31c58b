import { loadersOf } from '@ajour/shared-domain/languages';
import { defineTexts } from '@ajour/shared-ui';
import type en from './locales/en.json';

export const statementTexts = defineTexts(
  'giving-statements',
  loadersOf<typeof en>((language) => import(`./locales/${language}.json`)),
);

export const { useT } = statementTexts;
