import * as z from 'zod';
import { idOrZero, text } from './fields';

export const MAX_PAGE_SIZE = 5000;

/** The paging of a list that the server pages. Without a limit the whole list is sent. */
export interface Paging {
  limit?: number | undefined;
  offset?: number | undefined;
  /** A field's name, with `-` before it for descending order. */
  sort?: string | undefined;
  search?: string | undefined;
}

export const paging = z.object({
  limit: z.int().min(1).max(MAX_PAGE_SIZE).optional(),
  offset: idOrZero.optional(),
  sort: text(60).optional(),
  search: text(200).optional(),
});

export const pageTotals = z.object({ total: z.int() });

export function pageOf<Row extends z.ZodType, Totals extends z.ZodObject>(
  row: Row,
  totals: Totals,
): z.ZodObject<{ rows: z.ZodArray<Row>; page: Totals }> {
  return z.object({ rows: z.array(row), page: totals });
}

export interface Page<Row, Totals = unknown> {
  rows: Row[];
  page: { total: number } & Totals;
}

/** A list that the server pages, for a table or a picker to fetch as it needs. */
export interface PagedSource<Row, Totals = unknown> {
  key: readonly unknown[];
  fetch(paging: Paging, signal?: AbortSignal): Promise<Page<Row, Totals>>;
}
