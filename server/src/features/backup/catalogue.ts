import { sql } from 'kysely';
import { type Db, type Dialect, tableNames } from '#platform/database';

export interface TableShape {
  name: string;
  columns: string[];
  holdsFiles: boolean;
}

/** The tables as the database itself describes them, so that a backup needs no word of a new one. */
export async function tableShapes(db: Db, dialect: Dialect): Promise<TableShape[]> {
  const shapes: TableShape[] = [];
  for (const name of await tableNames(db, dialect)) {
    if (name === 'migrations') continue;
    const query =
      dialect === 'sqlite'
        ? sql<{ name: string; type: string }>`select name, type from pragma_table_info(${name}) order by cid`
        : sql<{ name: string; type: string }>`
            select attname as name, format_type(atttypid, null) as type from pg_attribute
            where attrelid = quote_ident(${name})::regclass and attnum > 0 and not attisdropped and attgenerated = ''
            order by attnum`;
    const { rows } = await query.execute(db);
    shapes.push({
      name,
      columns: rows.map((column) => column.name),
      holdsFiles: rows.some(({ type }) => /^(blob|bytea)$/i.test(type)),
    });
  }
  return shapes;
}

/** Whether a restore would overwrite anything. A store that was started and never set up is empty. */
export async function holdsData(db: Db, dialect: Dialect): Promise<boolean> {
  const tables = await tableNames(db, dialect);
  if (!tables.includes('people')) return tables.length > 0;
  return (await sql`select 1 from people limit 1`.execute(db)).rows.length > 0;
}
