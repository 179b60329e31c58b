import type { Locale } from '@ajour/shared-domain/languages';
import { type Formats, formatsOf, type Translate, translatorOf } from '#platform/wording';
import en from './locales/en.json';

const textsIn = translatorOf(en, (language) => import(`./locales/${language}.json`));

/** The words and formats of one locale. */
export interface Wording extends Formats {
  t: Translate<typeof en>;
}

export function wordingOf(locale: Locale, currency: string): Wording {
  return { ...formatsOf(locale, currency), t: textsIn(locale) };
}
