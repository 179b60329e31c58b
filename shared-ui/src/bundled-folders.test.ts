import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// A remote bundles these folders. A relative import would give it a second copy of a context that the shell supplies.
test.each(['archiving', 'card-rows', 'import-wizard', 'ledger'])(
  '%s takes forms, texts, widgets and the table from the entries that the shell supplies',
  (name) => {
    const relative = /^import (?!type ).* from '(\.\.\/)+(forms|texts|widgets|grid)\/(?!.*\.css')/m;
    const folder = join(__dirname, name);
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
    expect(files.filter((file) => relative.test(readFileSync(join(folder, file), 'utf8')))).toEqual([]);
  },
);
