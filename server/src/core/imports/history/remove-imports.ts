import type { Permission } from '@ajour/shared-domain/access';
import type { Checked, Problem } from '@ajour/shared-domain/api';
import { type deleteImports, IMPORT_TYPE_OF_CODE } from '@ajour/shared-domain/imports';
import type { Context } from '#platform/calls';
import { type Db, isAmong, type Row } from '#platform/database';
import { conflict, notFound, refuseAny } from '#platform/refusals';
import { auditImport } from '../audit-import';
import { findCompleted, importerFor } from './history';
import type { Undo } from './undo';

const LINES_LISTED = 30;

export function obstaclesOf(importId: number, { blocked }: Undo): Problem[] {
  return [...new Set(blocked.map(({ obstacle }) => obstacle))].map((code) => {
    const lines = blocked
      .filter(({ obstacle }) => obstacle === code)
      .map(({ line }) => line)
      .sort((one, other) => one - other);
    const more = lines.length > LINES_LISTED ? ` (+${lines.length - LINES_LISTED})` : '';
    return { code, params: { importId, lines: lines.slice(0, LINES_LISTED).join(', ') + more } };
  });
}

/** Removing an import's rows as read also frees them, so the same file can be imported again. */
export async function dropImport(ctx: Context, stored: Row<'imports'>, visibleTo: Permission): Promise<void> {
  await ctx.db.deleteFrom('imports').where('id', '=', stored.id).execute();
  await auditImport(ctx, 'delete', stored, visibleTo);
}

/** For people who are about to be deleted, many at once. */
export async function forgetImportedRows(db: Db, personIds: readonly number[]): Promise<void> {
  await db
    .updateTable('importRows')
    .set({ personId: null, cells: '[]' })
    .where(isAmong(db, 'personId', personIds))
    .execute();
}

export async function removeImports(
  ctx: Context,
  { importIdsToDelete, teamId, importType }: Checked<typeof deleteImports>,
): Promise<true> {
  const type = IMPORT_TYPE_OF_CODE[importType];
  const importer = await importerFor(ctx, teamId, type);
  const problems: Problem[] = [];
  for (const id of new Set(importIdsToDelete)) {
    const stored = await findCompleted(ctx, id);
    if (stored.teamId !== teamId || stored.type !== type) throw notFound();
    const undo = await importer.undo(ctx, stored);
    problems.push(...obstaclesOf(id, undo));
    if (problems.length > 0) continue;

    await undo.remove();
    await dropImport(ctx, stored, importer.visibleTo);
  }
  refuseAny(problems, conflict);
  return true;
}
