import { type Outcome, PREVIEW_LINES } from '@ajour/shared-domain/imports';
import { fold } from '@ajour/shared-domain/text';
import { batches, type Db, executeAll, rowsOf } from '#platform/database';
import type { Examination } from '../examine';
import { type DraftLine, draftOf } from './preview';

type Counts = Partial<Record<Outcome, number>>;

interface Wanted {
  outcome?: Outcome | undefined;
  search?: string | undefined;
  offset?: number | undefined;
  limit?: number | undefined;
}

export async function storePreviewLines(db: Db, importId: number, { lines, sheet }: Examination): Promise<void> {
  const pages = rowsOf(batches(lines).entries(), ([position, run]) => {
    const counts: Counts = {};
    for (const { outcome } of run) counts[outcome] = (counts[outcome] ?? 0) + 1;
    const drafts = JSON.stringify(run.map((line) => draftOf(sheet, line)));
    return db
      .insertInto('importPreviewPages')
      .values({ importId, position, counts: JSON.stringify(counts), lines: drafts })
      .compile();
  });
  await executeAll(db, pages);
}

/** Reads only the runs that the page falls in. A search reads them all, one at a time. */
export async function storedPreviewLines(
  db: Db,
  importId: number,
  { outcome, search: typed, offset = 0, limit = PREVIEW_LINES }: Wanted,
): Promise<{ rows: DraftLine[]; total: number }> {
  const search = fold(typed ?? '');
  const isWanted = (line: DraftLine): boolean =>
    (!outcome || line.outcome === outcome) &&
    (!search || fold([line.name, line.payer, line.description].join(' ')).includes(search));
  const runs = db.selectFrom('importPreviewPages').where('importId', '=', importId);

  const rows: DraftLine[] = [];
  let total = 0;
  for (const { position, counts } of await runs.select(['position', 'counts']).orderBy('position').execute()) {
    const count = Object.entries(JSON.parse(counts) as Counts).reduce(
      (sum, [name, lines]) => (!outcome || name === outcome ? sum + lines : sum),
      0,
    );
    if (count === 0 || (!search && (total + count <= offset || total >= offset + limit))) {
      total += count;
      continue;
    }
    const run = await runs.select('lines').where('position', '=', position).executeTakeFirst();
    const wanted = (JSON.parse(run?.lines ?? '[]') as DraftLine[]).filter(isWanted);
    rows.push(...wanted.slice(Math.max(0, offset - total), Math.max(0, offset + limit - total)));
    total += wanted.length;
  }
  return { rows, total };
}
