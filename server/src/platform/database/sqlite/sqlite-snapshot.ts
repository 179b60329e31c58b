import type Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Db, Tables } from '../tables';
import { openSqlite } from './open-sqlite';

export function queriesOn(database: Sqlite.Database): Db {
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}

/** On a connection of its own, since other reads must go on seeing new writes. */
export async function readSnapshot<Result>(file: string, work: (db: Db) => Promise<Result>): Promise<Result> {
  const database = openSqlite(file, { readonly: true });
  try {
    database.exec('BEGIN');
    return await work(queriesOn(database));
  } finally {
    database.close();
  }
}
