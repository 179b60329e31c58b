import { sql } from 'kysely';
import type { Context } from '#platform/calls';
import { isKept } from './kept-contents';

/** About 2,000 rows. A larger file is read and booked in a thread, so that other calls do not wait for it. */
export const LARGE_FILE_BYTES = 64_000;

/** How a zip begins in base64. However small, it may hold a great deal. */
export const ZIP_START = 'UEsDB';

export async function isLargeImport({ db }: Context, { importId }: { importId: number }): Promise<boolean> {
  const stored = await db
    .selectFrom('imports')
    .select(({ fn }) => [
      fn<number | null>('length', ['file']).as('bytes'),
      sql<Buffer | null>`substr(file, 1, 2)`.as('start'),
      sql<Buffer>`substr(file, length(file) - 3)`.as('end'),
    ])
    .where('id', '=', importId)
    .executeTakeFirst();
  if (!stored?.start) return false;
  // A gzip file ends in the size of what it holds.
  return (isKept(stored.start) ? stored.end.readUInt32LE() : (stored.bytes ?? 0)) > LARGE_FILE_BYTES;
}
