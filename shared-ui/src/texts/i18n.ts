import { DEFAULT_LOCALE, intlTag, type Language, type Locale, languageOf } from '@ajour/shared-domain/languages';
import { createInstance, type i18n as I18n } from 'i18next';
import { useSyncExternalStore } from 'react';
import { formatAmount, formatDate } from './formatters';

export type LoadTexts = (language: Language) => Promise<void>;

export const i18n: I18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: {},
  initAsync: false,
  interpolation: { escapeValue: false },
});
i18n.services.formatter?.add('date', (date: string) => formatDate(intlTag(locale), date));
i18n.services.formatter?.add('amount', (amount: number) => formatAmount(intlTag(locale), amount));

let locale: Locale = DEFAULT_LOCALE;
let wanted: Locale = locale;
const inUse = new Set<LoadTexts>();

export function currentLocale(): Locale {
  return locale;
}

/** Loads one package's texts now, and again whenever the language changes. */
export async function keepLoaded(load: LoadTexts): Promise<void> {
  await Promise.all([load(languageOf(locale)), load(languageOf(wanted))]);
  inUse.add(load);
  await load(languageOf(wanted));
}

/** Switches once every package in use has its texts, so that no key ever shows. */
export async function setLocale(next: Locale): Promise<void> {
  wanted = next;
  const language = languageOf(next);
  await Promise.allSettled([...inUse].map((load) => load(language)));
  if (wanted !== next) return;
  locale = next;
  document.documentElement.lang = next.startsWith(language) ? intlTag(next) : language;
  await i18n.changeLanguage(language);
}

function subscribe(onChange: () => void): () => void {
  i18n.on('languageChanged', onChange);
  return () => i18n.off('languageChanged', onChange);
}

export function useLocale(): Locale {
  return useSyncExternalStore(subscribe, currentLocale);
}
