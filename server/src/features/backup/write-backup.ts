import { createHash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type RawBuilder, sql } from 'kysely';
import { appliedMigrations, type Db, type Dialect, type Store } from '#platform/database';
import { Failure } from '#platform/refusals';
import { type TableShape, tableShapes } from './catalogue';
import { type Cell, encodeCell, FORMAT, FORMAT_VERSION, type Heading, MAX_LINE_BYTES, type Summary } from './format';
import { readLastIds } from './last-ids';

type Row = Record<string, Cell>;

const ROWS_PER_FETCH = 1000;
const CHUNK_LENGTH = 64 * 1024;

/** Sessions, and the keys that sign them, stay out: whoever found a backup could else sign in as anyone. */
const KEPT_ROWS: Record<string, RawBuilder<boolean>> = {
  settings: sql`key not in ('key.signing', 'key.cookies')`,
  oidcRecords: sql`1 = 0`,
  loginSessions: sql`1 = 0`,
  signInCodes: sql`1 = 0`,
};

/** Streams the store as it is at one moment, while others go on writing. */
export async function writeBackup(store: Store, destination: Writable, now: Date): Promise<Summary> {
  const summary = { createdAt: now.toISOString(), rows: 0 };
  await store.snapshot(async (db) => {
    const chunks = sealed(linesOf(db, store.dialect, summary));
    // When the destination fails, the pipeline does not wait for the query under way.
    await pipeline(chunks, createGzip(), destination).finally(() => chunks.return());
  });
  return summary;
}

async function* linesOf(db: Db, dialect: Dialect, summary: Summary): AsyncGenerator<unknown[]> {
  const migrations = await appliedMigrations(db);
  const tables = await tableShapes(db, dialect);
  // A truncated table would look empty, even to a snapshot from before.
  if (dialect === 'postgres')
    await sql`lock table ${sql.join(tables.map(({ name }) => sql.table(name)))} in access share mode`.execute(db);
  const lastIds = await readLastIds(db, dialect);

  yield [{ format: FORMAT, version: FORMAT_VERSION, createdAt: summary.createdAt, migrations }];
  for (const table of tables) {
    const { name, columns } = table;
    yield [{ table: name, columns, lastId: lastIds.get(name) } satisfies Heading];
    for await (const rows of rowsOf(db, dialect, table)) {
      summary.rows += rows.length;
      yield rows.map((row) => columns.map((column) => encodeCell(row[column] ?? null)));
    }
  }
}

async function* rowsOf(db: Db, dialect: Dialect, { name, holdsFiles }: TableShape): AsyncGenerator<Row[]> {
  const query = db
    .selectFrom(sql<Row>`${sql.table(name)}`.as('row'))
    .selectAll()
    .where(KEPT_ROWS[name] ?? sql<boolean>`1 = 1`);
  if (dialect === 'sqlite') {
    for await (const row of query.stream()) yield [row];
    return;
  }
  await sql`declare backup no scroll cursor for ${query}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(holdsFiles ? 1 : ROWS_PER_FETCH)} from backup`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close backup`.execute(db);
}

/** The lines as text, with their checksum after them. */
async function* sealed(batches: AsyncIterable<unknown[]>): AsyncGenerator<string, void> {
  const hash = createHash('sha256');
  let chunk = '';
  for await (const lines of batches) {
    for (const line of lines) {
      const text = JSON.stringify(line);
      if (text.length > CHUNK_LENGTH && Buffer.byteLength(text) > MAX_LINE_BYTES)
        throw new Failure('A row is too large for a backup.');
      chunk += `${text}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      hash.update(chunk);
      yield chunk;
      chunk = '';
    }
  }
  yield `${chunk}${JSON.stringify({ sha256: hash.update(chunk).digest('hex') })}\n`;
}
