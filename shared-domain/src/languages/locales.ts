/** The languages that Ajour has texts in. */
export const LANGUAGES = ['en', 'no', 'pl', 'de', 'es', 'nl'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The locales of the language picker. One without texts formats numbers and dates, and speaks English. */
export const LOCALES = [
  'no-NO',
  'no-NB',
  'en-US',
  'en-GB',
  'es-ES',
  'pl-PL',
  'da-DK',
  'de-DE',
  'fi-FI',
  'fr-FR',
  'nl-NL',
  'ro-RO',
  'ru-RU',
  'hu-HU',
  'tr-TR',
  'zh-CN',
] as const;
export type Locale = (typeof LOCALES)[number];

export const DEFAULT_LOCALE: Locale = 'en-GB';

/** The picker and the API mark these as supported, although there are texts in more. */
const SUPPORTED_LANGUAGES: readonly string[] = ['en', 'no', 'pl'];

export function isSupported(locale: Locale): boolean {
  return SUPPORTED_LANGUAGES.includes(locale.slice(0, 2));
}

/** The picker's locale that is nearest to a language tag such as `nb`, `pl` or `en-AU`. */
export function findLocale(tag: string): Locale | undefined {
  const wanted = tag
    .trim()
    .toLowerCase()
    .replace(/^n[bn]\b/, 'no');
  const language = wanted.split(/[-_]/)[0];
  return (
    LOCALES.find((locale) => locale.toLowerCase() === wanted) ??
    (language === 'en' ? DEFAULT_LOCALE : LOCALES.find((locale) => locale.slice(0, 2) === language))
  );
}

export function preferredLocale(tags: readonly string[]): Locale {
  return tags.map(findLocale).find((locale) => locale !== undefined) ?? DEFAULT_LOCALE;
}

export function languageOf(locale: Locale): Language {
  return LANGUAGES.find((language) => locale.startsWith(language)) ?? 'en';
}

/** The tag that `Intl` knows the locale by. */
export function intlTag(locale: Locale): string {
  return locale.startsWith('no') ? 'nb-NO' : locale;
}

/** One loader per language, from a function that imports a language's file. `English` types the keys. */
export function loadersOf<English>(load: (language: Language) => Promise<{ default: English }>): Loaders<English> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, () => load(language)])) as Loaders<English>;
}

export type Loaders<English> = Record<Language, () => Promise<{ default: English }>>;

type Singular<Key> = Key extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Key;

/** The dotted keys of a translation file, with plural forms under their common key. */
export type TextKey<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string ? Singular<Key> : `${Key}.${TextKey<Texts[Key]>}`;
}[keyof Texts & string];

export type TextParams = Record<string, string | number>;
