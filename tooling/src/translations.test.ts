import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { LANGUAGES } from '@ajour/shared-domain/languages';

const ROOT = join(__dirname, '../..');

function findFiles(folder: string, wanted: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return /^(node_modules|dist|data|\..*)$/.test(entry.name) ? [] : findFiles(path, wanted);
    return wanted.test(path.replaceAll('\\', '/')) ? [relative(ROOT, path).replaceAll('\\', '/')] : [];
  });
}

const read = (file: string) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

function flatten(texts: object, prefix = ''): [string, string][] {
  return Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[prefix + key, text]] : flatten(text, `${prefix}${key}.`),
  );
}

const placeholders = (text: string) =>
  [...new Set(text.match(/\{\{.*?\}\}/g))].filter((name) => !name.startsWith('{{count')).sort();

const cases = findFiles(ROOT, /locales\/en(\/[\w-]+)?\.json$/).flatMap((file) =>
  LANGUAGES.map((language) => [file.replace('locales/en', `locales/${language}`), language, file]),
);

test.each(cases)('%s has every key, plural form and placeholder', (file, language, englishFile) => {
  const texts = new Map(flatten(read(file)));
  const plurals = new Intl.PluralRules(language === 'no' ? 'nb' : language).resolvedOptions().pluralCategories;
  const expected = flatten(read(englishFile)).flatMap(([key, text]): [string, string][] => {
    if (key.endsWith('_one')) return [];
    return key.endsWith('_other') ? plurals.map((form) => [key.replace(/other$/, form), text]) : [[key, text]];
  });

  expect([...texts.keys()].sort()).toEqual(expected.map(([key]) => key).sort());
  const differing = expected.filter(
    ([key, english]) => !key.endsWith('_one') && String(placeholders(texts.get(key))) !== String(placeholders(english)),
  );
  expect(differing).toEqual([]);
});

test.each(findFiles(ROOT, /\/remote\.json$/))('%s has every label in every language', (file) => {
  const { label, navigation = [], userMenu = [], search = [] } = read(file);
  const labels = [...new Set([label, ...[...navigation, ...userMenu, ...search].map((entry) => entry.label)])].sort();
  for (const language of LANGUAGES.slice(1))
    expect(Object.keys(read(file.replace('remote.json', `src/labels/${language}.json`))).sort()).toEqual(labels);
});

// A package without a loader shows English, which a published remote may do and ours must not.
test.each(findFiles(ROOT, /(?<!texts)\/texts\.ts$|\/ui-texts\.ts$|locales\/index\.ts$/))(
  '%s loads every language',
  (file) => {
    expect(readFileSync(join(ROOT, file), 'utf8')).toMatch(
      /loadersOf<typeof en>\(\(language\) => import\(`.*\$\{language\}/,
    );
  },
);
