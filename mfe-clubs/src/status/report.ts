import type { IsoDate } from '@ajour/shared-domain/dates';

/** Which figures the status page shows. */
export interface Report {
  clubId: number;
  clubSeasonId: number;
  asOf: IsoDate;
  /** Narrows the chart to this person's household. */
  personId?: number;
}
