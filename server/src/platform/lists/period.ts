import type { IsoDate } from '@ajour/shared-domain/dates';
import { invalid } from '#platform/refusals';

/** Refuses a period filter that ends before it starts. */
export function assertForwards(filter: { fromDate?: IsoDate | undefined; toDate?: IsoDate | undefined }): void {
  const { fromDate, toDate } = filter;
  if (fromDate && toDate && fromDate > toDate) throw invalid({ code: 'endBeforeStart', field: 'toDate' });
}
