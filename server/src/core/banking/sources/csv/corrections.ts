import { createHash } from 'node:crypto';
import type { ImportOptions } from '@ajour/shared-domain/imports';
import { type RawRow, wordKey } from '#core/imports';
import type { Db } from '#platform/database';
import { isDate } from './cell-words';

export type Corrections = Pick<ImportOptions, 'columns' | 'dateOrder' | 'decimalSeparator'>;

/** What a layout is known by: its header row, or without one, its width and where its dates stand. */
export function headerKeyOf({ cells }: RawRow, firstRow: readonly string[]): string {
  const marks = cells.some(Boolean) ? cells.map(wordKey) : cells.map((_, index) => isDate(firstRow[index] ?? ''));
  return createHash('sha256').update(marks.join()).digest('base64url');
}

export async function loadCorrections(db: Db, teamId: number, headerKey: string): Promise<Corrections | undefined> {
  const stored = await db
    .selectFrom('statementLayouts')
    .select('corrections')
    .where('teamId', '=', teamId)
    .where('headerKey', '=', headerKey)
    .executeTakeFirst();
  return stored && (JSON.parse(stored.corrections) as Corrections);
}

export async function storeCorrections(db: Db, teamId: number, headerKey: string, made: Corrections): Promise<void> {
  const corrections = JSON.stringify(made);
  await db
    .insertInto('statementLayouts')
    .values({ teamId, headerKey, corrections })
    .onConflict((conflict) => conflict.columns(['teamId', 'headerKey']).doUpdateSet({ corrections }))
    .execute();
}
