import { loadersOf } from '@ajour/shared-domain/languages';
import { defineTexts } from '@ajour/shared-ui';
import type en from './locales/en.json';

export const renewalTexts = defineTexts(
  'mfe-member-targets-renewal',
  loadersOf<typeof en>((language) => import(`./locales/${language}.json`)),
);
