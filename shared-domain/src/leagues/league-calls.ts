import * as z from 'zod';
import { defineCall, field, noOutput } from '../api';
import { CALCULATION_MODE } from '../clubs/figures';
import { differenceOf, leagueScope, leagueSetup, memberChoice, namedInput, namedRecord } from './league-setup';
import { leagueTeam, placeLeagueTeams } from './league-team-calls';

export const LEAGUE_COLORS = { colorCodeStart: '#7661ff', colorCodeEnd: '#4A2EFF' } as const;

const calculationMode = z.literal(Object.values(CALCULATION_MODE));

/** What anyone who may see a league's standings knows of it. */
export const leagueSummary = z.object({
  id: field.id,
  name: z.string(),
  isAssociationWide: z.boolean(),
  calculationMode,
  colorCodeStart: z.string(),
  colorCodeEnd: z.string(),
});
export type LeagueSummary = z.input<typeof leagueSummary>;

export const league = leagueSummary.extend({
  ...namedRecord.shape,
  isCustom: z.boolean(),
  leagueTeams: z.array(leagueTeam),
});
export type League = z.input<typeof league>;

export const listLeagues = defineCall({
  ...leagueSetup,
  method: 'GET',
  path: '/api/Leagues',
  summary: 'The leagues that the caller sets up, with their league teams',
  input: leagueScope.extend(memberChoice.shape),
  output: z.array(league),
});

export const saveLeague = defineCall({
  ...leagueSetup,
  method: 'POST',
  path: '/api/Leagues',
  summary: 'Create a league, or with an id change it',
  input: namedInput.extend({
    ...memberChoice.shape,
    calculationMode: calculationMode.optional(),
    difference: differenceOf(placeLeagueTeams),
  }),
  output: league,
});

export const createLeagueOfAllClubs = defineCall({
  ...leagueSetup,
  method: 'POST',
  path: '/api/Leagues/AllClubs',
  summary: 'Create a league with a league team for each club. A league that has this name gets the clubs that it lacks',
  input: leagueScope.extend({ name: field.name, calculationMode: calculationMode.optional() }),
  output: z.object({ leagueId: field.id, added: z.int() }),
});

export const deleteLeague = defineCall({
  ...leagueSetup,
  method: 'DELETE',
  path: '/api/Leagues',
  summary: 'Delete a league. Its league teams become available to others',
  input: z.object({ leagueId: field.id }),
  output: noOutput,
});
