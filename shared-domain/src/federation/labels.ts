interface Labelled {
  label?: unknown;
  navigation?: Labelled[];
  userMenu?: Labelled[];
  search?: Labelled[];
}

/**
 * A remote's source may give a label as English text alone. This adds its translations, which are given by language
 * and then by that text. A label that already names its languages stays as it is.
 */
export function withLabels(source: Labelled, translations: Record<string, Record<string, string>> = {}): object {
  const { label, navigation, userMenu, search } = source;
  const each = (entries?: Labelled[]): object[] | undefined => entries?.map((entry) => withLabels(entry, translations));
  const inLanguages = (en: string): object => ({
    en,
    ...Object.fromEntries(
      Object.entries(translations).flatMap(([language, texts]) => (texts[en] ? [[language, texts[en]]] : [])),
    ),
  });
  return {
    ...source,
    label: typeof label === 'string' ? inLanguages(label) : label,
    navigation: each(navigation),
    userMenu: each(userMenu),
    search: each(search),
  };
}
