import { type RawBuilder, sql } from 'kysely';

/**
 * A group's whole numbers as one text, which the drivers read far sooner than a row for each number.
 * A null becomes 0, so that two such texts of one group stay in step.
 */
export function packed(column: string): RawBuilder<string> {
  return sql<string>`string_agg(cast(coalesce(${sql.ref(column)}, 0) as text), ',')`;
}

/** The numbers of a `packed` text, which is null over no rows. */
export function unpacked(text: string | null): number[] {
  return JSON.parse(`[${text ?? ''}]`) as number[];
}
