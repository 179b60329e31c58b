import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { openStore, type StoreLocation } from '#platform/database';

const POSTGRES = process.env.AJOUR_TEST_DATABASE_URL;
const FOLDER = process.env.AJOUR_TEST_FOLDER;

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
  const data = mkdtempSync(join(FOLDER, 'test-'));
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

/** A copy of a store that `fill` makes once per run, and what `fill` returned then, as JSON keeps it. */
export async function copyOfTemplate<Made>(
  name: string,
  fill: (location: StoreLocation) => Promise<Made>,
): Promise<{ location: StoreLocation; made: Made }> {
  const note = join(FOLDER, `${encodeURIComponent(name)}.json`);
  if (!existsSync(note)) {
    // Two workers may make one at the same time, so each has a name of its own until it is whole.
    const template = uniqueName();
    const data = join(FOLDER, template);
    mkdirSync(data);
    if (POSTGRES) await onPostgres(`create database ${template}`);
    writeFileSync(
      `${data}.json`,
      JSON.stringify({ template, made: await fill({ data, databaseUrl: urlOf(template) }) }),
    );
    renameSync(`${data}.json`, note);
  }

  const { template, made } = JSON.parse(readFileSync(note, 'utf8'));
  const [data, database] = [scratchFolder(), uniqueName()];
  cpSync(join(FOLDER, template), data, { recursive: true });
  if (POSTGRES) {
    await onPostgres(`create database ${database} template ${template} strategy file_copy`);
    cleanUps.push(() => onPostgres(`drop database ${database} with (force)`));
  }
  return { location: { data, databaseUrl: urlOf(database) }, made };
}

export async function migratedLocation(): Promise<StoreLocation> {
  return (await copyOfTemplate('migrated', async (location) => (await openStore(location)).close())).location;
}
