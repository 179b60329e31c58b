import * as z from 'zod';
import { defineCall, field, noOutput } from '../api';
import { leagueSummary } from './league-calls';
import { leagueSetup } from './league-setup';
import { placing } from './standings-calls';

const LONGEST_DISPLAY_DAYS = 366;

const displayLink = z.object({
  id: field.id,
  seasonName: z.string(),
  createdAt: z.string(),
  expiresAt: z.string(),
});
export type DisplayLink = z.input<typeof displayLink>;

export const listDisplayLinks = defineCall({
  ...leagueSetup,
  method: 'GET',
  path: '/api/Leagues/DisplayLinks',
  summary: "A league's display links that still work, newest first",
  input: z.object({ leagueId: field.id }),
  output: z.array(displayLink),
});

export const createDisplayLink = defineCall({
  ...leagueSetup,
  method: 'POST',
  path: '/api/Leagues/DisplayLinks',
  summary: "Make a link that shows a league's standings without sign-in. Only this reply holds its token",
  input: z.object({ leagueId: field.id, clubSeasonId: field.id, days: z.int().min(1).max(LONGEST_DISPLAY_DAYS) }),
  output: displayLink.extend({ token: z.string() }),
});

export const revokeDisplayLink = defineCall({
  ...leagueSetup,
  method: 'DELETE',
  path: '/api/Leagues/DisplayLinks/{id}',
  summary: 'Stop a display link from working',
  input: z.object({ id: field.id }),
  output: noOutput,
});

const display = z.object({
  league: leagueSummary.pick({ name: true, colorCodeStart: true, colorCodeEnd: true }),
  seasonName: z.string(),
  asOf: z.string(),
  isHidden: z.boolean(),
  message: z.string().nullable(),
  rows: z.array(placing.omit({ isOwn: true, isWithheld: true })),
});
export type Display = z.input<typeof display>;

export const getDisplay = defineCall({
  ...leagueSetup,
  api: 'share',
  access: 'public',
  // It only reads, but a token in an address would end up in a proxy's log.
  method: 'POST',
  path: '/api/Leagues/Display',
  summary: "Today's standings for a display link, as a member of no league team sees them",
  input: z.object({ token: field.text(100).min(1) }),
  output: display,
});
