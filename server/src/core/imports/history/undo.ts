import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Kysely, Selectable } from 'kysely';
import { allLedgers, type Entry, type EntryColumns, type EntryRules, type TargetColumns } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Db, Tables } from '#platform/database';

export type Obstacle = 'importRowsAccepted' | 'importRowsEdited' | 'importRowsLocked' | 'importRowsElsewhere';

/** How to take an import back, and the lines that stand in the way. */
export interface Undo {
  blocked: { line: number; obstacle: Obstacle }[];
  /** Whose records it removes. */
  personIds: number[];
  remove(): Promise<void>;
}

type TableWith<Columns> = { [Name in keyof Tables]: Tables[Name] extends Columns ? Name : never }[keyof Tables];
type Booked = Selectable<Pick<EntryColumns, 'id' | 'version' | 'personId' | 'importId' | 'importLine'>>;
type Target = Selectable<TargetColumns>;

async function undoBooked<Stored extends Booked>(
  db: Db,
  table: string,
  origin: Partial<Pick<Booked, 'importId' | 'importLine'>>,
  { orderBy, obstacleOf }: { orderBy: string; obstacleOf(row: Stored): Obstacle | false },
): Promise<Undo> {
  const tables = db as unknown as Kysely<Record<string, Booked>>;
  const rows = await tables
    .selectFrom(table)
    .selectAll()
    .where((where) => where.and(origin))
    .orderBy(db.dynamic.ref(orderBy))
    .execute();
  return {
    blocked: rows.flatMap((row) => {
      const obstacle = obstacleOf(row as Stored) || (row.version > 1 && 'importRowsEdited');
      return obstacle ? { line: row.importLine ?? 0, obstacle } : [];
    }),
    personIds: rows.map(({ personId }) => personId),
    async remove() {
      await tables
        .deleteFrom(table)
        .where((where) => where.and(origin))
        .execute();
    },
  };
}

/** Takes back an import's payments, or one line's. What the queue assigned may be in any club, and in either ledger. */
export async function undoPayments(ctx: Context, teamId: number, importId: number, importLine?: number): Promise<Undo> {
  const { db } = ctx;
  const origin = importLine ? { importId, importLine } : { importId };
  const parts: Undo[] = [];
  for (const ledger of allLedgers(ctx)) {
    const places = await ledger.entries(db).select('clubId').distinct().where('importId', '=', importId).execute();
    const rules = new Map<number | null, EntryRules>();
    for (const { clubId } of places) rules.set(clubId, await ledger.loadRules(db, clubId));
    const obstacleOf = (before: Entry): Obstacle | false =>
      ctx.can(ledger.permission, teamId)
        ? Boolean(rules.get(before.clubId)?.admit({ before })) && 'importRowsLocked'
        : 'importRowsElsewhere';
    // Refunds first, since removing one makes room for removing a payment.
    parts.push(await undoBooked(db, ledger.entryTable, origin, { orderBy: 'amount', obstacleOf }));
  }
  return {
    blocked: parts.flatMap(({ blocked }) => blocked),
    personIds: parts.flatMap(({ personIds }) => personIds),
    async remove() {
      for (const { remove } of parts) await remove();
    },
  };
}

export function undoTargets(
  db: Db,
  table: TableWith<TargetColumns>,
  importId: number,
  isLocked: (target: Target) => boolean = () => false,
): Promise<Undo> {
  return undoBooked<Target>(
    db,
    table,
    { importId },
    {
      orderBy: 'id',
      obstacleOf: (target) =>
        target.status === TARGET_STATUS.Pending ? isLocked(target) && 'importRowsLocked' : 'importRowsAccepted',
    },
  );
}
