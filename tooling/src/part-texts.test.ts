import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ROOT = join(__dirname, '../..');
const TEXTS_OF_PART = { archiving: 'archivingTexts', 'import-wizard': 'wizardTexts', ledger: 'ledgerTexts' };

/** The code of a module and of all that it imports from its own package. */
function codeFrom(module: string, seen = new Set<string>()): string {
  const file = ['.ts', '.tsx', '/index.ts', '/index.tsx'].map((ending) => module + ending).find(existsSync);
  if (!file || seen.has(file)) return '';
  seen.add(file);
  const code = readFileSync(file, 'utf8');
  const imported = [...code.matchAll(/(?:from |import\()'(\.[^']*)'/g)].map(([, path]) => join(dirname(file), path));
  return code + imported.map((other) => codeFrom(other, seen)).join('');
}

// Without them a screen shows bare keys, unless another remote happens to have loaded the same texts.
test.each(readdirSync(ROOT).filter((name) => name.startsWith('mfe-')))(
  'each screen of %s loads the texts of the shared parts that it uses',
  (name) => {
    const entry = readFileSync(join(ROOT, name, 'src/remote.ts'), 'utf8');
    const forAll = /texts: \[(.*)\]/.exec(entry)[1].split(', ');
    const screens = [...entry.matchAll(/(?:(\w+), )?import\('(\.[^']*)'\)/g)];
    const lacking = screens.flatMap(([, own, path]) => {
      const code = codeFrom(join(ROOT, name, 'src', path));
      return Object.entries(TEXTS_OF_PART)
        .filter(([part, texts]) => code.includes(`'@ajour/shared-ui/${part}`) && ![own, ...forAll].includes(texts))
        .map(([, texts]) => `${path} needs ${texts}`);
    });

    expect(screens.length).toBeGreaterThan(0);
    expect(lacking).toEqual([]);
  },
);
