import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVER_EXTERNALS } from './build/server-externals';

const read = (file: string) => readFileSync(join(__dirname, '../..', file), 'utf8');
const manifest = (folder: string) => JSON.parse(read(join(folder, 'package.json')));

test('the package depends on what the built server imports, in the versions that are tested', () => {
  const needed = SERVER_EXTERNALS.map((name) => [name, manifest(join('server/node_modules', name)).version]);

  expect(manifest('.').dependencies).toEqual(Object.fromEntries(needed));
});

// Only one of them is installed under any one Node, so the catalog stands in for the folders.
test("the package offers the server's SQLite drivers, in the versions that are tested", () => {
  const inCatalog = (name: string) => new RegExp(`^  ${name}: (.*)$`, 'm').exec(read('pnpm-workspace.yaml'))?.[1];
  const drivers = Object.keys(manifest('server').optionalDependencies).map((name) => [name, inCatalog(name)]);

  expect(manifest('.').optionalDependencies).toEqual(Object.fromEntries(drivers));
});
