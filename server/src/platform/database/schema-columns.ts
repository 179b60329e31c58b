import { sql } from 'kysely';
import type { Dialect } from './store';
import type { Db } from './tables';

export interface SchemaColumn {
  table: string;
  column: string;
  /** Text or bytes. */
  isText: boolean;
  isNullable: boolean;
  /** The table that its foreign key names. */
  refersTo: string | null;
}

type Described = Pick<SchemaColumn, 'table' | 'column' | 'refersTo'> & { type: string; required: number | boolean };

const QUERIES = {
  sqlite: sql<Described>`
    select t.name as "table", c.name as "column", c.type, c."notnull" as required, k."table" as "refersTo"
    from sqlite_master t join pragma_table_info(t.name) c
    left join pragma_foreign_key_list(t.name) k on k."from" = c.name
    where t.type = 'table' and t.name not like 'sqlite_%'`,
  postgres: sql<Described>`
    select t.relname as "table", c.attname as "column", c.atttypid::regtype::text as type,
      c.attnotnull as required, r.relname as "refersTo"
    from pg_class t join pg_attribute c on c.attrelid = t.oid and c.attnum > 0 and not c.attisdropped
    left join pg_constraint k on k.conrelid = t.oid and k.contype = 'f' and c.attnum = any(k.conkey)
    left join pg_class r on r.oid = k.confrelid
    where t.relkind = 'r' and t.relnamespace = current_schema()::regnamespace`,
};

/** Every column of the database, as the database itself describes it. */
export async function schemaColumns(db: Db, dialect: Dialect): Promise<SchemaColumn[]> {
  const { rows } = await QUERIES[dialect].execute(db);
  return rows.map(({ type, required, ...column }) => ({
    ...column,
    isText: /text|char|blob|bytea|json/i.test(type),
    isNullable: !required,
  }));
}
