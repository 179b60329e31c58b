import type { Context } from '#platform/calls';

/** About 2,000 rows. A larger file is read and booked in a thread, so that other calls do not wait for it. */
export const LARGE_FILE_BYTES = 64_000;

export async function isLargeImport({ db }: Context, { importId }: { importId: number }): Promise<boolean> {
  const stored = await db
    .selectFrom('imports')
    .select(({ fn }) => fn<number | null>('length', ['file']).as('bytes'))
    .where('id', '=', importId)
    .executeTakeFirst();
  return (stored?.bytes ?? 0) > LARGE_FILE_BYTES;
}
