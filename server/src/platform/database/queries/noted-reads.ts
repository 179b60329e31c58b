import { createHash } from 'node:crypto';
import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Db, Tables } from '../tables';
import { batches } from './batches';
import { isPostgres } from './dialect';

/** A query, with a hash of the rows that it gave. */
export interface NotedRead {
  query: CompiledQuery;
  hash: string;
}

function hashOf({ rows }: QueryResult<unknown>): string {
  return batches(rows)
    .reduce((hash, batch) => hash.update(JSON.stringify(batch)), createHash('sha256'))
    .digest('base64');
}

/** A handle with the SQL of `db`, whose queries all go to `executeQuery`. A plugin would not be shown the query of a result. */
function handleOn(db: Db, executeQuery: DatabaseConnection['executeQuery']): Db {
  const [Adapter, Compiler, Introspector] = isPostgres(db)
    ? [PostgresAdapter, PostgresQueryCompiler, PostgresIntrospector]
    : [SqliteAdapter, SqliteQueryCompiler, SqliteIntrospector];
  class Driver extends DummyDriver {
    override async acquireConnection(): Promise<DatabaseConnection> {
      return Object.assign(await super.acquireConnection(), { executeQuery });
    }
  }
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (handle) => new Introspector(handle),
      createDriver: () => new Driver(),
    },
  });
}

/** Runs `work` and notes all that it reads. Its handle refuses a later query, which nobody would check. */
export async function noteReads<Result>(db: Db, work: (db: Db) => Promise<Result>): Promise<[Result, NotedRead[]]> {
  const reads: NotedRead[] = [];
  let isDone = false;
  const result = await work(
    handleOn(db, async <Row>(query: CompiledQuery) => {
      if (isDone) throw new Error('A handle was used after its reads were noted');
      const found = await db.executeQuery<Row>(query);
      reads.push({ query, hash: hashOf(found) });
      return found;
    }),
  );
  isDone = true;
  return [result, reads];
}

/** Whether each query still gives the rows that it gave. */
export async function readsHold(db: Db, reads: readonly NotedRead[]): Promise<boolean> {
  for (const { query, hash } of reads) if (hashOf(await db.executeQuery(query)) !== hash) return false;
  return true;
}
