import type { Money } from '@ajour/shared-domain/money';
import { type RawBuilder, sql } from 'kysely';

export const COUNT = sql<number>`count(*)`.as('count');

/** Runs a query that selects `COUNT`. */
export async function counted(query: { executeTakeFirstOrThrow(): Promise<{ count: number }> }): Promise<number> {
  return (await query.executeTakeFirstOrThrow()).count;
}

/** A sum of amounts, which is 0 over no rows. PostgreSQL would otherwise give it as text. */
export function sumOf(column: string): RawBuilder<Money> {
  return sql<Money>`cast(coalesce(sum(${sql.ref(column)}), 0) as bigint)`;
}
