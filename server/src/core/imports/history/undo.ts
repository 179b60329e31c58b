import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Selectable } from 'kysely';
import type { TargetColumns, TargetTable } from '#core/ledger';
import type { Db } from '#platform/database';

export type Obstacle =
  'importRowsAccepted' | 'importRowsEdited' | 'importRowsLocked' | 'importRowsElsewhere' | 'importRowsUsed';

/** How to take an import back, and the lines that stand in the way. */
export interface Undo {
  blocked: { line: number; obstacle: Obstacle }[];
  remove(): Promise<void>;
}

type Target = Selectable<TargetColumns>;

export async function undoTargets(
  db: Db,
  table: TargetTable,
  importId: number,
  isLocked: (target: Target) => boolean = () => false,
): Promise<Undo> {
  const obstacleOf = (target: Target): Obstacle | false => {
    if (target.status !== TARGET_STATUS.Pending) return 'importRowsAccepted';
    return isLocked(target) ? 'importRowsLocked' : target.version > 1 && 'importRowsEdited';
  };
  const targets = await db.selectFrom(table).selectAll().where('importId', '=', importId).execute();
  return {
    blocked: targets.flatMap((target) => {
      const obstacle = obstacleOf(target);
      return obstacle ? { line: target.importLine ?? 0, obstacle } : [];
    }),
    async remove() {
      await db.deleteFrom(table).where('importId', '=', importId).execute();
    },
  };
}
