import { loadersOf } from '@ajour/shared-domain/languages';
import { defineTexts } from '@ajour/shared-ui';
import type en from './locales/en.json';

export const onlineTexts = defineTexts(
  'mfe-treasury-online',
  loadersOf<typeof en>((language) => import(`./locales/${language}.json`)),
);

export const { useT } = onlineTexts;
