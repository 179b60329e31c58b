import type { Language, TextKey, TextParams } from '@ajour/shared-domain/languages';
import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { i18n, keepLoaded } from './i18n';

export type Translate<English> = (key: TextKey<English>, params?: TextParams) => string;

export interface Texts {
  /** A host awaits this before it renders anything that uses the texts. */
  load(): Promise<void>;
}

type Loaders<English> = { en: () => Promise<{ default: English }> } & Partial<
  Record<Language, () => Promise<{ default: object }>>
>;

/** Declares a package's translations. Each language is fetched when needed, and keys are type-checked against English. */
export function defineTexts<English extends object>(
  namespace: string,
  loaders: Loaders<English>,
): Texts & { useT(): Translate<English> } {
  const loaded = new Set<Language>();

  async function load(wanted: Language): Promise<void> {
    const language = wanted in loaders ? wanted : 'en';
    if (loaded.has(language)) return;
    const texts = await (loaders[language] ?? loaders.en)();
    i18n.addResourceBundle(language, namespace, texts.default, true, true);
    loaded.add(language);
  }

  // biome-ignore lint/correctness/noComponentHookFactories: this runs once per package, when its module loads.
  function useT(): Translate<English> {
    const { t } = useTranslation(namespace, { i18n, useSuspense: false });
    // Under `replace`, a user's text can never be taken for one of i18next's options.
    return useCallback((key, params) => t(key as string, { replace: params, count: params?.count as number }), [t]);
  }

  return { load: () => keepLoaded(load), useT };
}

/** Fetches code together with texts that only it uses, so that neither waits for the other. */
export async function withTexts<Module>(texts: Texts, module: Promise<Module>): Promise<Module> {
  const [loaded] = await Promise.all([module, texts.load()]);
  return loaded;
}
