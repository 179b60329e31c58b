import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../processes';
import { PARTS } from './measure';
import { isMiss, lineOf } from './report';
import { dataSets } from './sets';

/**
 * Measures every budget, and fails on a miss:
 * `bench [--database sqlite|postgres] [--part NAME]... [--against CHECKOUT] [--keep FOLDER]`
 */
const choices = { database: ['sqlite', 'postgres'], part: [...Object.keys(PARTS), 'sizes'] };
const { values } = parseArgs({
  options: {
    database: { type: 'string', multiple: true, default: choices.database },
    part: { type: 'string', multiple: true, default: choices.part },
    against: { type: 'string' },
    keep: { type: 'string' },
  },
});
for (const option of ['database', 'part'] as const) {
  if (values[option].every((value) => choices[option].includes(value))) continue;
  console.error(`--${option} must be one of ${choices[option].join(', ')}`);
  process.exit(2);
}

// The script runs in its package's folder, and a relative path is meant from the project's.
const [against, keepIn] = [values.against, values.keep].map((path) => path && resolve(ROOT, path));
if (against && !existsSync(join(against, 'server/dist/ajour.js'))) {
  console.error(`--against must name a checkout that has been built, and ${against} has no server/dist/ajour.js`);
  process.exit(2);
}

/** The number of misses. */
async function measure(database: string): Promise<number> {
  const parts = Object.entries(PARTS).filter(([name]) => values.part.includes(name));
  if (parts.length === 0) return 0;
  console.log(`\n${database === 'postgres' ? 'PostgreSQL' : 'SQLite'}`);
  const sets = dataSets({ database, keepIn, against });
  try {
    let misses = 0;
    for (const [, part] of parts) {
      const figures = await part(sets, against);
      console.log(figures.map(lineOf).join('\n'));
      misses += figures.filter(isMiss).length;
    }
    return misses;
  } finally {
    await sets.close();
  }
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
let misses = 0;
for (const database of values.database) misses += await measure(database);
// Sizes are the same on any machine, so a journey holds them.
if (values.part.includes('sizes') && spawnSync('playwright', ['test', 'sizes'], { stdio: 'inherit' }).status !== 0)
  misses += 1;
console.log(misses === 0 ? '\nEvery budget holds.' : `\nBudgets missed: ${misses}`);
process.exit(misses === 0 ? 0 : 1);
