import { sql } from 'kysely';

export const COUNT = sql<number>`count(*)`.as('count');

/** Runs a query that selects `COUNT`. */
export async function counted(query: { executeTakeFirstOrThrow(): Promise<{ count: number }> }): Promise<number> {
  return (await query.executeTakeFirstOrThrow()).count;
}
