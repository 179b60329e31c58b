import type { ImportOptions } from '@ajour/shared-domain/imports';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Selectable } from 'kysely';
import type { TargetColumns, TargetTable } from '#core/ledger';
import type { Db, Row } from '#platform/database';

export type Obstacle =
  | 'importRowsAccepted'
  | 'importRowsEdited'
  | 'importRowsLocked'
  | 'importRowsReceipted'
  | 'importRowsClosed'
  | 'importRowsElsewhere'
  | 'importRowsUsed';

/** How to take an import back, and the lines that stand in the way. */
export interface Undo {
  blocked: { line: number; obstacle: Obstacle }[];
  remove(): Promise<void>;
}

type Target = Selectable<TargetColumns>;

/** `obstacleTo` names what the ledger itself has against removing a target. */
export async function undoTargets(
  db: Db,
  table: TargetTable,
  { id: importId, options }: Pick<Row<'imports'>, 'id' | 'options'>,
  obstacleTo: (target: Target) => Obstacle | false = () => false,
): Promise<Undo> {
  const { isAccepted } = JSON.parse(options) as ImportOptions;
  const obstacleOf = (target: Target): Obstacle | false => {
    if (!isAccepted && target.status !== TARGET_STATUS.Pending) return 'importRowsAccepted';
    return obstacleTo(target) || (target.version > 1 && 'importRowsEdited');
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
