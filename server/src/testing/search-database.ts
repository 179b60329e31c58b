import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { tableNames } from '#platform/database';
import type { TestServer } from './test-server';

/** Each `table.column` in which some text or blob matches. It asks the database, and not the registry, what there is. */
export async function columnsHolding({ services: { store } }: TestServer, pattern: RegExp): Promise<string[]> {
  const found = new Set<string>();
  for (const table of await tableNames(store.read, store.dialect)) {
    const { rows } = await sql<object>`select * from ${sql.table(table)}`.execute(store.read);
    for (const [column, stored] of rows.flatMap(Object.entries)) {
      const value = Buffer.isBuffer(stored) && stored.toString('hex', 0, 2) === '1f8b' ? gunzipSync(stored) : stored;
      const texts = Buffer.isBuffer(value)
        ? [value.toString(), value.toString('latin1'), value.toString('utf16le')]
        : [String(value)];
      if (texts.some((text) => pattern.test(text))) found.add(`${table}.${column}`);
    }
  }
  return [...found];
}
