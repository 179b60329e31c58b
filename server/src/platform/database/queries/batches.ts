import { setImmediate } from 'node:timers/promises';
import { CompiledQuery, type Insertable, sql } from 'kysely';
import type { Db, Tables } from '../tables';
import { isPostgres } from './dialect';

/** Both databases limit how many values one statement can bind. */
const BATCH_SIZE = 1000;

export function batches<Item>(items: readonly Item[], size: number = BATCH_SIZE): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** As `map`, but each row is made when it is wanted, so that a long list is never in memory twice. */
export function* rowsOf<Item, Row>(items: Iterable<Item>, rowOf: (item: Item) => Row): Iterable<Row> {
  for (const item of items) yield rowOf(item);
}

/** In order. Once a statement is on its way, the next is made while PostgreSQL runs it. */
export async function executeAll(db: Db, statements: Iterable<CompiledQuery>): Promise<void> {
  let running: Promise<unknown> | undefined;
  for (const statement of statements) {
    await running;
    running = db.executeQuery(statement);
    await Promise.race([running, setImmediate()]);
  }
  await running;
}

/** For rows of text and numbers. */
export function insertAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: Iterable<Insertable<Tables[Table]>>,
): Promise<void> {
  const [insert, mostValues] = isPostgres(db) ? [insertFromArrays, 12_000] : [insertFromValues, 1500];
  return executeAll(
    db,
    rowsOf(runsOf(rows, mostValues), ({ columns, run }) => insert(db, table, columns, run)),
  );
}

/** Batches whose rows give the same columns. Among others, a row would get null where it wants the default. */
function* runsOf<Row extends object>(
  rows: Iterable<Row>,
  mostValues: number,
): Iterable<{ columns: string[]; run: Row[] }> {
  let last: { columns: string[]; run: Row[] } | undefined;
  for (const row of rows) {
    const columns = Object.keys(row).filter((name) => row[name as keyof Row] !== undefined);
    const isAlike = last?.columns.length === columns.length && last.columns.every((name, at) => name === columns[at]);
    if (last && isAlike && last.run.length * columns.length < mostValues) last.run.push(row);
    else {
      if (last) yield last;
      last = { columns, run: [row] };
    }
  }
  if (last) yield last;
}

/**
 * SQLite's statement is short enough to be prepared once and kept. A long one takes megabytes outside the heap,
 * which are only given back at the next collection of garbage.
 */
function insertFromValues(db: Db, table: string, columns: string[], rows: readonly object[]): CompiledQuery {
  const names = sql.join(columns.map((column) => sql.ref(column)));
  const start = sql`insert into ${sql.table(table)} (${names}) values `.compile(db).sql;
  const values: unknown[] = [];
  for (const row of rows) for (const column of columns) values.push(row[column as keyof object]);
  const marks = `(${columns.map(() => '?').join()})`;
  return CompiledQuery.raw(start + rows.map(() => marks).join(), values);
}

/** The driver can write lists too, but only once the statement before has ended, while PostgreSQL waits. */
function asElement(value: string | number | null): string | number {
  return typeof value === 'string' ? `"${value.replace(/["\\]/g, '\\$&')}"` : (value ?? 'null');
}

/** PostgreSQL takes a list per column as fast as COPY. The `coalesce` gives each list the type of its column. */
function insertFromArrays(db: Db, table: string, columns: string[], rows: readonly object[]): CompiledQuery {
  const names = sql.join(columns.map((column) => sql.ref(column)));
  const lists = columns.map((column) => {
    const values = `{${rows.map((row) => asElement(row[column as keyof object])).join()}}`;
    return sql`unnest(coalesce(${values}, array[(null::${sql.table(table)}).${sql.ref(column)}]))`;
  });
  return sql`insert into ${sql.table(table)} (${names}) select ${sql.join(lists)}`.compile(db);
}
