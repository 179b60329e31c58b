import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import pg from 'pg';
import { openStore, type StoreLocation } from '#platform/database';

const POSTGRES = process.env.AJOUR_TEST_DATABASE_URL;

export const cleanUps: (() => Promise<unknown>)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function onPostgres(command: string): Promise<void> {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(command).finally(() => client.end());
}

function scratchFolder(): string {
  const data = mkdtempSync(join(tmpdir(), 'ajour-test-'));
  cleanUps.push(async () => rmSync(data, { recursive: true, force: true }));
  return data;
}

const uniqueName = () => `test_${randomUUID().replaceAll('-', '')}`;
const urlOf = (database: string) => POSTGRES && Object.assign(new URL(POSTGRES), { pathname: database }).href;

/** A SQLite folder, or a schema of its own when `AJOUR_TEST_DATABASE_URL` names a PostgreSQL server. It has no tables. */
export async function freshLocation(): Promise<StoreLocation> {
  const data = scratchFolder();
  if (!POSTGRES) return { data };

  const schema = uniqueName();
  await onPostgres(`create schema ${schema}`);
  cleanUps.push(() => onPostgres(`drop schema ${schema} cascade`));
  const url = new URL(POSTGRES);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return { data, databaseUrl: url.href };
}

/** A copy of a store that `fill` makes once per worker and run, and what `fill` returned then. */
export async function copyOfTemplate<Made>(
  name: string,
  fill: (location: StoreLocation) => Promise<Made>,
): Promise<{ location: StoreLocation; made: Made }> {
  const run = process.env.AJOUR_TEST_TEMPLATES;
  const folder = join(run, `${name}-${process.env.JEST_WORKER_ID}`);
  const template = `${basename(run)}-${basename(folder)}`;
  if (!existsSync(`${folder}.json`)) {
    mkdirSync(folder);
    if (POSTGRES) await onPostgres(`create database "${template}"`);
    writeFileSync(
      `${folder}.json`,
      JSON.stringify((await fill({ data: folder, databaseUrl: urlOf(template) })) ?? null),
    );
  }

  const [data, database] = [scratchFolder(), uniqueName()];
  if (POSTGRES) {
    await onPostgres(`create database ${database} template "${template}"`);
    cleanUps.push(() => onPostgres(`drop database ${database} with (force)`));
  } else cpSync(folder, data, { recursive: true });
  return { location: { data, databaseUrl: urlOf(database) }, made: JSON.parse(readFileSync(`${folder}.json`, 'utf8')) };
}

export async function migratedLocation(): Promise<StoreLocation> {
  return (await copyOfTemplate('migrated', async (location) => (await openStore(location)).close())).location;
}
