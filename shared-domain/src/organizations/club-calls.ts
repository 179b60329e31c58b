import * as z from 'zod';
import { defineCall, field, noInput, noOutput } from '../api';

export const club = z.object({
  id: field.id,
  name: z.string(),
  teamId: field.id,
  isArchived: field.flag,
  version: z.int(),
});
export type Club = z.input<typeof club>;

export const listClubs = defineCall({
  api: 'admin',
  access: ['people.manage', 'clubs.read'],
  modules: 'all',
  method: 'GET',
  path: '/api/Clubs/{teamId}',
  summary: "A team's clubs",
  input: z.object({ teamId: field.id }),
  output: z.array(club),
});

const clubs = { api: 'admin', access: ['team.manage'], modules: ['mfe-admin'], path: '/api/Clubs' } as const;

export const createClub = defineCall({
  ...clubs,
  method: 'POST',
  summary: 'Create a club in the current team',
  input: z.object({ name: field.name }),
  output: club,
});

export const clubOverview = club.extend({ members: z.int() });
export type ClubOverview = z.input<typeof clubOverview>;

export const listClubOverview = defineCall({
  ...clubs,
  method: 'GET',
  summary: "The current team's clubs, with how many members each has",
  input: noInput,
  output: z.array(clubOverview),
});

export const updateClub = defineCall({
  ...clubs,
  method: 'PUT',
  summary: 'Rename, archive or restore a club',
  input: z.object({
    id: field.id,
    version: field.version,
    name: field.name.optional(),
    isArchived: field.flag.optional(),
  }),
  output: club,
});

export const deleteClub = defineCall({
  ...clubs,
  method: 'DELETE',
  summary: 'Delete a club that is unused',
  input: z.object({ id: field.id }),
  output: noOutput,
});
