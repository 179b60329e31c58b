import { allLedgers } from '#core/ledger';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import type { Annotate } from '../importer';
import type { Line } from '../reader/line';
import { type EarlierRow, earlierRows, pairByFingerprint, rowKey, warnOfSimilar } from './earlier-rows';

/** The earlier rows whose entry has been deleted since. Such a row stands for no payment. */
async function deletedAmong(ctx: Context, rows: readonly EarlierRow[]): Promise<Set<EarlierRow>> {
  const importIds = new Set(rows.map(({ importId }) => importId));
  const [booked, confirmed] = [new Set<string>(), new Set<string>()];
  for (const ledger of importIds.size > 0 ? allLedgers(ctx) : []) {
    const entries = await ledger
      .entries(ctx.db)
      .select(['importId', 'importLine', 'confirmedByImportId', 'personId'])
      .where((where) =>
        where.or([isAmong(ctx.db, 'importId', importIds), isAmong(ctx.db, 'confirmedByImportId', importIds)]),
      )
      .execute();
    for (const { importId, importLine, confirmedByImportId, personId } of entries) {
      if (importId) booked.add(rowKey({ importId, line: importLine ?? 0 }));
      else confirmed.add(`${confirmedByImportId} ${personId}`);
    }
  }
  return new Set(
    rows.filter((row) =>
      row.outcome === 'import' ? !booked.has(rowKey(row)) : !confirmed.has(`${row.importId} ${row.personId}`),
    ),
  );
}

/**
 * Marks the rows of a file of member numbers that earlier imports hold. It returns the step that warns of those which
 * only resemble one.
 */
export async function markImportedBefore(ctx: Context, teamId: number, lines: readonly Line[]): Promise<Annotate> {
  const rows = await earlierRows(ctx, teamId, 'fingerprint', lines);
  const deleted = await deletedAmong(ctx, rows);
  const twins = pairByFingerprint(lines, [...rows.filter((row) => !deleted.has(row)), ...deleted]);
  for (const [line, twin] of twins) {
    if (deleted.has(twin) || line.overrule === 'import') {
      if (!twin.isHidden) line.note(deleted.has(twin) ? 'entryDeleted' : 'bookedAnyway');
      continue;
    }
    markDuplicate(line, twin);
    // The earlier row already stands for this payment.
    line.fingerprints = undefined;
  }
  const claimed = new Set([...twins.values(), ...deleted].map(rowKey));
  const isNew = (line: Line): boolean => line.outcome === 'import' && !twins.has(line);
  return (ctx) => warnOfSimilar(ctx, teamId, lines.filter(isNew), (row) => !claimed.has(rowKey(row)));
}

export function markDuplicate(line: Line, twin: Pick<EarlierRow, 'importId' | 'isErased' | 'isHidden'>): void {
  // The old file must not bring the name back.
  if (twin.isErased) line.namesErasedPerson = true;
  // How it would have been read or matched no longer matters.
  line.notes = [];
  if (twin.isHidden) line.leaveUnbooked('duplicate', 'alreadyKnown');
  else line.leaveUnbooked('duplicate', 'importedBefore', { importId: twin.importId });
}
