import * as z from 'zod';
import { defineCall, field } from '../api';
import { shownAmount } from '../ledger';

const starting = {
  api: 'admin',
  access: ['clubs.manage'],
  modules: ['mfe-clubs'],
  path: '/api/Association/SeasonStart',
} as const;

const teamStart = z.object({
  teamId: field.id,
  name: z.string(),
  currency: z.string(),
  /** The names of the types that the new proposals have. */
  targetTypes: z.array(z.string()),
  proposals: z.int(),
  totalProposed: field.total,
  /** Last season's targets whose member already has a proposal of that type, in any state. */
  alreadyProposed: z.int(),
  /** Those whose member has left or has settled the season, or whose type or club is archived. */
  leftOut: z.int(),
  /** The clubs that would get proposals and have closed the season. They keep the team from starting. */
  closedClubs: z.array(z.string()),
});
export type TeamStart = z.input<typeof teamStart>;

export const previewSeasonStart = defineCall({
  ...starting,
  method: 'GET',
  summary: "What starting a season would propose in each team whose clubs' ledger the caller keeps",
  input: z.object({ clubSeasonId: field.id }),
  output: z.array(teamStart),
});

export const startSeason = defineCall({
  ...starting,
  method: 'POST',
  summary: "Propose last season's accepted targets again in all of one team's clubs. Doing it twice adds nothing",
  input: z.object({
    teamId: field.id,
    clubSeasonId: field.id,
    /** Tells the members of their proposals. */
    isAnnounced: z.boolean().optional(),
    /** The preview's `totalProposed`. */
    shownTotal: shownAmount,
  }),
  output: teamStart.extend({
    /** The proposals that were announced to nobody, since nothing reaches their member. */
    unreached: z.int(),
  }),
});
export type StartedTeam = z.input<typeof startSeason.output>;
