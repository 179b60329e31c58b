import * as z from 'zod';
import { defineCall, field } from '../api';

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
  access: ['people.manage'],
  modules: 'all',
  method: 'GET',
  path: '/api/Clubs/{teamId}',
  summary: "A team's clubs",
  input: z.object({ teamId: field.id }),
  output: z.array(club),
});

export const createClub = defineCall({
  api: 'admin',
  access: ['team.manage'],
  modules: ['mfe-admin'],
  method: 'POST',
  path: '/api/Clubs',
  summary: 'Create a club in the current team',
  input: z.object({ name: field.name }),
  output: club,
});
