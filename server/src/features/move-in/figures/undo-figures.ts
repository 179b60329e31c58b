import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { ZERO } from '@ajour/shared-domain/money';
import type { Obstacle, Undo } from '#core/imports';
import {
  type Ledger,
  type Restated,
  removeImported,
  restateEntries,
  restateTargets,
  type TeamSeason,
} from '#core/ledger';
import type { Context } from '#platform/calls';
import { isAmong, type Row } from '#platform/database';
import { lockReader } from './books';

type Noted = Row<'movedInRecords'>;

const asItWas = ({ recordId, versionBefore, amountBefore }: Noted): Restated => ({
  id: recordId,
  version: versionBefore ?? 1,
  amount: amountBefore ?? ZERO,
});

/** Takes back what a move-in wrote to one ledger: its new records go, and those that it changed get their amounts back. */
export async function undoFigures(
  ctx: Context,
  ledger: Ledger,
  { season, importId, noted }: { season: TeamSeason; importId: number; noted: readonly Noted[] },
): Promise<Undo> {
  const { db } = ctx;
  const ofKind = (kind: Noted['kind']): Map<number, Noted> =>
    new Map(noted.filter((one) => one.ledger === ledger.name && one.kind === kind).map((one) => [one.recordId, one]));
  const [targetChanges, entryChanges] = [ofKind('target'), ofKind('entry')];
  const locksOf = lockReader(db, ledger, season);
  const blocked: Undo['blocked'] = [];
  const check = (
    record: { version: number; importLine: number | null },
    change: Noted | undefined,
    isLocked: boolean,
    isUsed = false,
  ): void => {
    const isEdited = isUsed || record.version !== (change?.versionBefore ?? 0) + 1;
    const obstacle: Obstacle | false = isLocked ? 'importRowsLocked' : isEdited && 'importRowsUsed';
    if (obstacle) blocked.push({ line: change?.line ?? record.importLine ?? 0, obstacle });
  };

  // The season's dates may have changed since, and the church's targets keep those that they were given.
  for (const target of await ledger.targets.list(db, { ...season, from: '0001-01-01', to: '9999-12-31' })) {
    const change = targetChanges.get(target.id);
    if (!change && target.importId !== importId) continue;
    const lock = (await locksOf(target.clubId)).ofTarget(target.personId);
    check(target, change, lock !== undefined, target.isReplaced || target.status !== TARGET_STATUS.Confirmed);
  }
  const entries = await ledger
    .entries(db)
    .select(['id', 'version', 'importLine', 'personId', 'clubId', 'date', 'amount'])
    .where((where) => where.or([where('importId', '=', importId), isAmong(db, 'id', entryChanges.keys())]))
    .execute();
  for (const entry of entries) {
    const change = entryChanges.get(entry.id);
    const after = change && { ...entry, amount: asItWas(change).amount };
    check(entry, change, (await locksOf(entry.clubId)).admit({ before: entry, after }) !== undefined);
  }

  return {
    blocked,
    async remove() {
      await removeImported(db, ledger, importId);
      await restateTargets(db, ledger, [...targetChanges.values()].map(asItWas));
      await restateEntries(db, ledger, season.teamId, [...entryChanges.values()].map(asItWas));
      const types = await ledger.targets.types(db, season.teamId);
      for (const { id } of types) if (ofKind('targetType').has(id)) await ledger.targets.removeType(ctx, id);
    },
  };
}
