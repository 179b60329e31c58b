import { translatorOf } from '#platform/wording';
import en from './locales/en.json';

export const monthEndTexts = translatorOf(en, (language) => import(`./locales/${language}.json`));
