import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '../../..');

/** The code that ends up in a remote: its own, and the entries of shared-ui that it bundles. */
const bundled = [
  ...readdirSync(ROOT).filter((name) => name.startsWith('mfe-')),
  'shared-ui',
  'tooling/template',
].flatMap((folder) =>
  readdirSync(join(ROOT, folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(join(ROOT, folder, 'src', file), 'utf8')),
);

test.each([
  ['react-router-dom', 'react-router-dom'],
  ['@tanstack/react-query', 'react-query'],
])('remotes use only the names of %s that the shell supplies', (library, file) => {
  const supplied = readFileSync(join(ROOT, `shell/src/federation/supplied/${file}.ts`), 'utf8')
    .match(/export \{([^}]*)\}/)[1]
    .match(/\w+/g);
  const imports = bundled.flatMap((code) => [
    ...code.matchAll(new RegExp(`import \\{([^}]*)\\} from '${library}'`, 'g')),
  ]);
  const used = imports
    .flatMap(([, names]) => names.split(',').map((name) => name.trim().split(' ')[0]))
    .filter((name) => name && name !== 'type');

  expect(used.length).toBeGreaterThan(0);
  expect(used.filter((name) => !supplied.includes(name))).toEqual([]);
});
