import {
  LANGUAGES,
  type Language,
  type Locale,
  languageOf,
  type TextKey,
  type TextParams,
} from '@ajour/shared-domain/languages';
import { createInstance } from 'i18next';

export type Translate<Texts> = (key: TextKey<Texts>, params?: TextParams) => string;

const loading: Promise<void>[] = [];

/** Every translator speaks English at once, and the other languages once this has resolved. */
export async function textsLoaded(): Promise<void> {
  await Promise.all(loading);
}

/** Makes the translator of one folder of texts, such as the sign-in pages'. */
export function translatorOf<Texts extends object>(
  english: Texts,
  load: (language: Language) => Promise<{ default: object }>,
): (locale: Locale) => Translate<Texts> {
  const i18n = createInstance();
  void i18n.init({
    resources: { en: { translation: english } },
    fallbackLng: 'en',
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  for (const language of LANGUAGES)
    loading.push(load(language).then((texts) => void i18n.addResourceBundle(language, 'translation', texts.default)));
  i18n.services.formatter?.add('date', String);
  i18n.services.formatter?.add('amount', (amount: number) => amount.toFixed(2));

  // A list shows the same few texts on row after row, and looking one up takes a tenth of a millisecond.
  const plain = new Map<string, string>();
  i18n.store.on('added', () => plain.clear());
  return (locale) => (key, params) => {
    const lng = languageOf(locale);
    if (params) return i18n.t(key as string, { lng, replace: params, count: params.count as number });
    const text = plain.get(`${lng} ${key}`) ?? i18n.t(key as string, { lng });
    plain.set(`${lng} ${key}`, text);
    return text;
  };
}
