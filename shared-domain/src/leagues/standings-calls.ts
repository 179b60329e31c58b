import * as z from 'zod';
import { defineCall, field, noInput } from '../api';
import { leagueSummary } from './league-calls';

/** A score over fewer counted people says too much about each of them. */
export const FEWEST_COUNTED = 5;

const viewing = { api: 'share', access: ['team.view'], modules: ['mfe-leagues'], method: 'GET' } as const;

export const listVisibleLeagues = defineCall({
  ...viewing,
  path: '/api/Leagues/Visible',
  summary: "The leagues whose standings the caller may open: the current team's and the association's",
  input: noInput,
  output: z.array(leagueSummary),
});

const standingsQuery = z.object({
  leagueId: field.id,
  clubSeasonId: field.id,
  asOf: field.date.optional(),
  /** Lets a global administrator see past the invisibility. */
  preview: z.boolean().optional(),
});
export type StandingsQuery = z.input<typeof standingsQuery>;

const hiding = z.object({ isHidden: z.boolean(), message: z.string().nullable() });

export const placing = z.object({
  leagueTeamId: field.id,
  name: z.string(),
  /** Null when nobody is counted, and when it is withheld. */
  score: z.number().nullable(),
  rank: z.int().nullable(),
  counted: z.int(),
  members: z.int(),
  /** Too few are counted for this caller to see the score. */
  isWithheld: z.boolean(),
  /** The caller is one of its members. */
  isOwn: z.boolean(),
});
export type Placing = z.input<typeof placing>;

const standingsRow = placing.extend({ previousScore: z.number().nullable(), previousRank: z.int().nullable() });
export type StandingsRow = z.input<typeof standingsRow>;

const standings = hiding.extend({
  asOf: z.string(),
  /** The date of the previous scores, when there are any. */
  comparedWith: z.string().nullable(),
  rows: z.array(standingsRow),
});
export type Standings = z.input<typeof standings>;

export const getStandings = defineCall({
  ...viewing,
  isAcrossTeams: true,
  path: '/api/Leagues/Standings',
  summary: "A league's teams by rank. Only those who manage clubs get other dates than today",
  input: standingsQuery,
  output: standings,
});

const history = hiding.extend({
  dates: z.array(z.string()),
  /** One score for each of the dates. */
  rows: z.array(z.object({ leagueTeamId: field.id, name: z.string(), scores: z.array(z.number().nullable()) })),
});
export type StandingsHistory = z.input<typeof history>;

export const getStandingsHistory = defineCall({
  ...viewing,
  access: ['clubs.manage'],
  isAcrossTeams: true,
  path: '/api/Leagues/Standings/History',
  summary: "The scores at the season's start, at each month's end and on the date",
  input: standingsQuery,
  output: history,
});

export const getOwnStandings = defineCall({
  ...viewing,
  path: '/api/Leagues/Standings/Own',
  summary: "Today's score and rank of each league team that the caller is a member of",
  input: z.object({ clubSeasonId: field.id }),
  output: hiding.extend({
    rows: z.array(
      placing.extend({
        league: leagueSummary,
        rankedTeams: z.int(),
        /** The points up to the place above. Null in first place, and without a rank. */
        toNextPlace: z.number().nullable(),
      }),
    ),
  }),
});
