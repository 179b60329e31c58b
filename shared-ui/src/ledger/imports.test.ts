import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// A remote bundles this folder. A relative import would give it a second copy of a context that the shell supplies.
test('the ledger takes forms, texts, widgets and the table from the entries that the shell supplies', () => {
  const relative = /^import (?!type ).* from '(\.\.\/)+(forms|texts|widgets|grid)\/(?!.*\.css')/m;
  const files = readdirSync(__dirname, { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  expect(files.filter((file) => relative.test(readFileSync(join(__dirname, file), 'utf8')))).toEqual([]);
});
