import type { Insertable } from 'kysely';
import type { Db, Tables } from './tables';

/** Both databases limit how many values one statement can bind. */
const BATCH_SIZE = 1000;

export function batches<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, index) =>
    items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
}

export async function insertAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  for (const batch of batches(rows)) await db.insertInto(table).values(batch).execute();
}
