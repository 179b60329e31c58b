import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '../../..');

/** The code that can end up in a remote: its own, and what it bundles of the shared packages. */
const code = [
  ...readdirSync(ROOT).filter((name) => name.startsWith('mfe-')),
  'shared-domain',
  'shared-ui',
  'tooling/template',
]
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
      .map((file) => readFileSync(join(ROOT, folder, 'src', file), 'utf8')),
  )
  .join('\n');

function importedFrom(library: string): string[] {
  const imports = [...code.matchAll(new RegExp(`import \\{([^}]*)\\} from '${library}'`, 'g'))];
  return imports
    .flatMap(([, names]) => names.split(',').map((name) => name.trim().split(' ')[0]))
    .filter((name) => name && name !== 'type');
}

test.each([
  ['react-router-dom', importedFrom('react-router-dom')],
  ['react-query', importedFrom('@tanstack/react-query')],
  ['zod', code.match(/(?<=\bz\s*\.)(?!input|output|infer|core)[a-z]\w*|(?<=instanceof z\.)\w+/g)],
])('remotes use only the names of %s that the shell supplies', (file, used) => {
  const supplied = readFileSync(join(ROOT, `shell/src/federation/supplied/${file}.ts`), 'utf8')
    .match(/export \{([^}]*)\}/)[1]
    .match(/\w+/g);

  expect(used.length).toBeGreaterThan(0);
  expect(used.filter((name) => !supplied.includes(name))).toEqual([]);
});
