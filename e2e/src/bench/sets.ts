import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openStore, type StoreLocation } from '@ajour/server/platform/database';
import { startPostgres } from '../operations/postgres';
import { scratchFolder } from '../processes';
import { buildDataSet, type DataSet, type Size } from './data-set';
import type { Filled } from './site';

/** `earlier` is the large set as an earlier release builds and serves it. */
export type SetName = Size | 'earlier';

export interface Sets {
  /** Built when it is first asked for. Later parts get the same store, with what earlier ones wrote to it. */
  get(name: SetName): Promise<Filled>;
  close(): Promise<void>;
}

interface Options {
  database: string;
  /** Where the sets are kept between runs. A run works on copies. */
  keepIn: string | undefined;
  /** The checkout of the earlier release. */
  against: string | undefined;
}

/** A set's dates are counted from the day that it was built. */
const KEPT_MS = 7 * 86_400_000;

const RECIPE = ['data-set', 'bulk-rows', 'bank-rows', 'church-rows']
  .reduce((hash, name) => hash.update(readFileSync(new URL(`${name}.ts`, import.meta.url))), createHash('sha256'))
  .digest('hex');

function keptSet(note: string, recipe: string): DataSet | undefined {
  if (!existsSync(note)) return undefined;
  const kept = JSON.parse(readFileSync(note, 'utf8')) as { recipe: string; dataSet: DataSet };
  return kept.recipe === recipe && Date.now() - Date.parse(kept.dataSet.today) < KEPT_MS ? kept.dataSet : undefined;
}

export function dataSets({ database, keepIn, against }: Options): Sets {
  const folder = scratchFolder();
  const opened = new Map<SetName, Filled>();
  const stops: (() => Promise<void>)[] = [];

  async function build(name: SetName, location: StoreLocation): Promise<DataSet> {
    console.log(`  (building the ${name} set)`);
    if (name !== 'earlier') return buildDataSet(location, name);
    const earlier = (await import(`${against}/e2e/src/bench/data-set.ts`)) as { buildDataSet: typeof buildDataSet };
    return earlier.buildDataSet(location, 'large');
  }

  async function open(name: SetName): Promise<Filled> {
    const keptAt = join(keepIn ?? folder, `${database}-${name}`);
    const recipe = name === 'earlier' ? String(against) : RECIPE;
    const kept = keptSet(`${keptAt}.json`, recipe);
    const postgres = database === 'postgres' ? await startPostgres(kept && keptAt) : undefined;
    if (postgres) stops.push(postgres.stop);
    const location = { data: join(folder, name), databaseUrl: postgres?.url };

    if (kept) {
      if (!postgres) cpSync(keptAt, location.data, { recursive: true });
      // Newer migrations are applied here, so that no server's start is timed with them.
      if (name !== 'earlier') await (await openStore(location)).close();
      return { ...kept, location };
    }
    const dataSet = await build(name, location);
    // What autovacuum would have done in the years that the rows stand for.
    await postgres?.query('vacuum analyze');
    if (keepIn) {
      mkdirSync(keepIn, { recursive: true });
      rmSync(keptAt, { recursive: true, force: true });
      if (postgres) await postgres.copyTo(keptAt);
      else cpSync(location.data, keptAt, { recursive: true });
      writeFileSync(`${keptAt}.json`, JSON.stringify({ recipe, dataSet }));
    }
    return { ...dataSet, location };
  }

  return {
    async get(name) {
      const filled = opened.get(name) ?? (await open(name));
      opened.set(name, filled);
      return filled;
    },
    async close() {
      for (const stop of stops) await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
