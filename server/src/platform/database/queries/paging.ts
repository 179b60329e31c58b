import { MAX_PAGE_SIZE, type Paging } from '@ajour/shared-domain/api';
import { searchWords } from '@ajour/shared-domain/text';
import { type Expression, type KyselyPlugin, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { sortChoice } from '#platform/lists';
import { invalid } from '#platform/refusals';

export interface Sorting {
  /** The SQL column behind each field that a list can be sorted by. */
  columns: Record<string, string>;
  /** Its column is never null. */
  byDefault: string;
  /** A unique column, so that pages never overlap. */
  tieBreaker: string;
}

const MAX_UNPAGED_ROWS = 100_000;

/** A list without a limit is sent whole or refused, and never cut short. */
const REFUSE_TOO_LONG: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  async transformResult({ result }) {
    if (result.rows.length <= MAX_UNPAGED_ROWS) return result;
    throw invalid({ code: 'pagingNeeded', field: 'limit', params: { max: MAX_PAGE_SIZE } });
  },
};

export function sortedPage<Schema, From extends keyof Schema, Output>(
  query: SelectQueryBuilder<Schema, From, Output>,
  { sort, limit, offset }: Paging,
  { columns, byDefault, tieBreaker }: Sorting,
): SelectQueryBuilder<Schema, From, Output> {
  const { column, isDescending } = sortChoice(sort || byDefault, columns);
  const direction = sql.raw(isDescending ? 'desc' : 'asc');
  // PostgreSQL cannot read an index backwards for an order that puts nulls last.
  const nulls = sql.raw(column === sortChoice(byDefault, columns).column ? '' : 'nulls last');
  return (limit ? query : query.withPlugin(REFUSE_TOO_LONG))
    .orderBy(sql`${sql.ref(column)} ${direction} ${nulls}`)
    .orderBy(sql`${sql.ref(tieBreaker)} ${direction}`)
    .limit(limit ?? MAX_UNPAGED_ROWS + 1)
    .offset(offset ?? 0);
}

/** True where every word of the search is in one of the columns, which hold folded text. */
export function matchesSearch(search: string | undefined, columns: readonly string[]): Expression<SqlBool> {
  const tests = searchWords(search).map((word) => {
    const pattern = `%${word.replace(/[\\%_]/g, '\\$&')}%`;
    return sql`(${sql.join(
      columns.map((column) => sql`${sql.ref(column)} like ${pattern} escape '\\'`),
      sql` or `,
    )})`;
  });
  return tests.length === 0 ? sql`1 = 1` : sql`${sql.join(tests, sql` and `)}`;
}
