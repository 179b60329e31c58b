import * as z from 'zod';
import { defineCall, field } from '../api';

/** A team's clubs together. The amounts are in the team's own currency. */
const teamOverview = z.object({
  teamId: field.id,
  name: z.string(),
  church: z.string(),
  currency: z.string(),
  /** In the order of their names. */
  clubIds: z.array(field.id),
  totalTarget: field.total,
  totalPaid: field.total,
  totalDue: field.total,
  /** How much less is paid than is due, and 0 for a team that is not behind. */
  totalMissing: field.total,
  /** The members who count in their clubs' scores, and those of them who are on track. */
  counted: z.int(),
  onTrack: z.int(),
  /** Bank lines. This and the next two cover only the accounts and ledgers that the caller may open. */
  waiting: z.int(),
  /** The day on which a statement or a list of payments was last imported. */
  lastImportDate: z.string().nullable(),
  /** As yyyy-MM. Of the accounts that have closed any month, the one that is furthest back decides. */
  lastClosedMonth: z.string().nullable(),
  /** Whether the caller may write to the team's treasurers. */
  mayWrite: z.boolean(),
});
export type TeamOverview = z.input<typeof teamOverview>;

export const getAssociationOverview = defineCall({
  api: 'admin',
  access: ['clubs.read'],
  modules: ['mfe-clubs'],
  method: 'GET',
  path: '/api/Association/Overview',
  summary: "A row for each team whose clubs' ledger the caller may read. `asOf` is each team's today if left out",
  input: z.object({ clubSeasonId: field.id, asOf: field.date.optional() }),
  output: z.array(teamOverview),
});
