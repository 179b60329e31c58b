import type { Page, PagedSource } from '@ajour/shared-domain/api';
import { useQuery, useQueryClient } from '@tanstack/react-query';

interface WholeList<Row, Totals> {
  /** The totals of the whole list and one of its rows, whatever the table is narrowed to. */
  reply: Page<Row, Totals> | undefined;
  /** The source to give the table, whose replies keep `reply` current. */
  fedBy(source: PagedSource<Row, Totals>): PagedSource<Row, Totals>;
}

/**
 * For what a page shows outside its table. The server works out the whole team for each reply, so the table's own
 * serves both, and a second call is made only while the table is searched or filtered.
 */
export function useWholeList<Row, Totals>(whole: PagedSource<Row, Totals>): WholeList<Row, Totals> {
  const queries = useQueryClient();
  const query = {
    queryKey: [...whole.key, 'whole'],
    queryFn: ({ signal }: { signal: AbortSignal }) => whole.fetch({ limit: 1 }, signal),
  };

  return {
    reply: useQuery({ ...query, enabled: false }).data,
    fedBy: (source) => ({
      key: source.key,
      async fetch(paging, signal) {
        const isWhole = !paging.search && JSON.stringify(source.key) === JSON.stringify(whole.key);
        const [reply] = await Promise.all([source.fetch(paging, signal), isWhole || queries.fetchQuery(query)]);
        const isPastEnd = reply.rows.length === 0 && reply.page.total > 0;
        if (isWhole && !isPastEnd) queries.setQueryData(query.queryKey, { ...reply, rows: reply.rows.slice(0, 1) });
        return reply;
      },
    }),
  };
}
