import type { Readable } from 'node:stream';
import { CompiledQuery, sql } from 'kysely';
import { applyMigrations, type Db, type Dialect } from '#platform/database';
import { causeOf, Failure } from '#platform/refusals';
import { type TableShape, tableShapes } from './catalogue';
import { type Cell, damaged, type Heading } from './format';
import { type LastIds, raiseLastIds } from './last-ids';
import { readBackup } from './read-backup';
import { withoutTriggers } from './without-triggers';

const ROWS_PER_INSERT = 200;

export interface Target {
  /** A database without tables, in a transaction. */
  db: Db;
  dialect: Dialect;
  /** The ids that the replaced store gave out. A link or a token may still name one of them. */
  usedIds: LastIds;
  /** Runs `load` with foreign keys unchecked, since rows come in any order, and then checks them all. */
  withReferencesDeferred(load: () => Promise<void>): Promise<void>;
}

/** Builds the tables as the backup's release had them, loads its rows, and migrates on from there. */
export async function loadBackup(source: Readable, target: Target): Promise<void> {
  const { db, dialect, usedIds } = target;
  const parts = readBackup(source);
  try {
    const { value: first } = await parts.next();
    await applyMigrations(db, dialect, { level: first.header.migrations });
    const awaited = new Map((await tableShapes(db, dialect)).map((shape) => [shape.name, shape]));
    const lastIds = new Map<string, number>();

    const loadRows = async (): Promise<void> => {
      let table: Heading | undefined;
      for await (const part of parts) {
        if ('rows' in part && table) await insert(target, table, part.rows);
        if (!('heading' in part)) continue;
        table = part.heading;
        if (!fits(table, awaited.get(table.table))) throw damaged(`its table ${table.table} is not as Ajour made it`);
        awaited.delete(table.table);
        if (table.lastId) lastIds.set(table.table, table.lastId);
        // A migration may have put rows there, which the backup has too.
        await sql`delete from ${sql.table(table.table)}`.execute(db);
      }
      if (awaited.size > 0) throw damaged(`it lacks the table ${[...awaited.keys()][0]}`);
    };
    await target.withReferencesDeferred(() => withoutTriggers(db, dialect, loadRows));

    await raiseLastIds(db, dialect, lastIds);
    await applyMigrations(db, dialect);
    await raiseLastIds(db, dialect, usedIds);
  } finally {
    await parts.return(undefined);
  }
}

function fits({ columns }: Heading, shape: TableShape | undefined): boolean {
  return shape?.columns.toSorted().join() === columns.toSorted().join();
}

/** Written out, since the query builder takes longer over a million rows than the database does. */
async function insert({ db, dialect }: Target, { table, columns }: Heading, rows: Cell[][]): Promise<void> {
  const into = `insert into "${table}" ("${columns.join('", "')}") values`;
  const mark = (index: number): string => (dialect === 'sqlite' ? '?' : `$${index + 1}`);
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    const batch = rows.slice(start, start + ROWS_PER_INSERT);
    const marks = batch.map((row, index) => `(${row.map((_, column) => mark(index * row.length + column))})`);
    await db.executeQuery(CompiledQuery.raw(`${into} ${marks}`, batch.flat())).catch((error: unknown) => {
      throw new Failure(`Cannot load the table ${table}: ${causeOf(error)}`);
    });
  }
}
