import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Kysely, Selectable } from 'kysely';
import type { Db, Tables } from '../database/tables';
import type { EntryColumns, TargetColumns } from '../ledger/tables';

export type Obstacle = 'importRowsAccepted' | 'importRowsEdited' | 'importRowsLocked';

/** How to take an import back, and the lines that stand in the way. */
export interface Undo {
  blocked: { line: number; obstacle: Obstacle }[];
  remove(): Promise<void>;
}

type TableWith<Columns> = { [Name in keyof Tables]: Tables[Name] extends Columns ? Name : never }[keyof Tables];
type Booked = Selectable<Pick<EntryColumns, 'id' | 'version' | 'importId' | 'importLine'>>;
type Entry = Selectable<EntryColumns>;
type Target = Selectable<TargetColumns>;

async function undoBooked<Stored extends Booked>(
  db: Db,
  table: string,
  importId: number,
  { orderBy, obstacleOf }: { orderBy: string; obstacleOf(row: Stored): Obstacle | false },
): Promise<Undo> {
  const tables = db as unknown as Kysely<Record<string, Booked>>;
  const rows = await tables
    .selectFrom(table)
    .selectAll()
    .where('importId', '=', importId)
    .orderBy(db.dynamic.ref(orderBy))
    .execute();
  return {
    blocked: rows.flatMap((row) => {
      const obstacle = obstacleOf(row as Stored) || (row.version > 1 && 'importRowsEdited');
      return obstacle ? { line: row.importLine ?? 0, obstacle } : [];
    }),
    remove: async () => void (await tables.deleteFrom(table).where('importId', '=', importId).execute()),
  };
}

/** `isLocked` sees refunds first, since removing one makes room for removing a payment. */
export function undoEntries(
  db: Db,
  table: TableWith<EntryColumns>,
  importId: number,
  isLocked: (entry: Entry) => boolean = () => false,
): Promise<Undo> {
  return undoBooked<Entry>(db, table, importId, {
    orderBy: 'amount',
    obstacleOf: (entry) => isLocked(entry) && 'importRowsLocked',
  });
}

export function undoTargets(
  db: Db,
  table: TableWith<TargetColumns>,
  importId: number,
  isLocked: (target: Target) => boolean = () => false,
): Promise<Undo> {
  return undoBooked<Target>(db, table, importId, {
    orderBy: 'id',
    obstacleOf: (target) =>
      target.status === TARGET_STATUS.Pending ? isLocked(target) && 'importRowsLocked' : 'importRowsAccepted',
  });
}
