import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { LRUCache } from 'lru-cache';
import type pg from 'pg';

/** Each connection keeps every prepared query, so there is a limit to how many get a name. */
const MOST_NAMED = 300;
/** A query that has come this often is taken to be one that will keep coming. */
const RUNS_UNNAMED = 20;
const MOST_COUNTED = 2000;
const LONGEST = 4000;

/** Names the queries that come often, since PostgreSQL takes longer to parse and plan most of them than to run them. */
export function withPreparedQueries(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();
  const runs = new LRUCache<string, number>({ max: MOST_COUNTED });

  function nameOf(text: string): string | undefined {
    if (names.has(text) || names.size >= MOST_NAMED || text.length > LONGEST) return names.get(text);

    const count = (runs.get(text) ?? 0) + 1;
    runs.set(text, count);
    if (count > RUNS_UNNAMED) names.set(text, `s${names.size}`);
    return names.get(text);
  }

  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
        client.query({ text, values, name: values.length > 0 ? nameOf(text) : undefined });
      return { query: query as unknown as PostgresPoolClient['query'], release: client.release };
    },
  };
}
