import { sql } from 'kysely';
import type { Db, Dialect } from '#platform/database';

/** By table, the highest id that was ever given out, to a deleted row too. */
export type LastIds = ReadonlyMap<string, number>;

const SEQUENCES = sql`(
  select table_name::text as name, pg_get_serial_sequence(quote_ident(table_name), column_name)::regclass as sequence
  from information_schema.columns where table_schema = current_schema() and is_identity = 'YES'
) as sequences`;

export async function readLastIds(db: Db, dialect: Dialect): Promise<LastIds> {
  if (dialect === 'sqlite') {
    const made = await sql`select 1 from sqlite_master where name = 'sqlite_sequence'`.execute(db);
    if (made.rows.length === 0) return new Map();
  }
  const query =
    dialect === 'sqlite'
      ? sql<{ name: string; id: number }>`select name, seq as id from sqlite_sequence`
      : sql<{ name: string; id: number }>`select name, pg_sequence_last_value(sequence) as id from ${SEQUENCES}`;
  const { rows } = await query.execute(db);
  return new Map(rows.filter(({ id }) => id > 0).map(({ name, id }) => [name, id]));
}

/** Makes each table's next id higher than the given one. It never lowers one. */
export async function raiseLastIds(db: Db, dialect: Dialect, lastIds: LastIds): Promise<void> {
  const current = await readLastIds(db, dialect);
  for (const [name, id] of lastIds) {
    if (id <= (current.get(name) ?? 0)) continue;
    if (dialect === 'postgres') {
      await sql`select setval(sequence, ${id}) from ${SEQUENCES} where name = ${name}`.execute(db);
    } else {
      await sql`delete from sqlite_sequence where name = ${name}`.execute(db);
      await sql`insert into sqlite_sequence (name, seq) values (${name}, cast(${id} as integer))`.execute(db);
    }
  }
}
