import * as z from 'zod';
import { defineCall, field, pageOf, pageTotals, paging } from '../api';
import { LOGIN_STATES, person, personFields } from './person';

const people = { api: 'admin', access: ['people.manage'], modules: 'all' } as const;
const directory = { ...people, method: 'GET', reply: 'page', output: pageOf(person, pageTotals) } as const;

export const listTeamMembers = defineCall({
  ...directory,
  path: '/api/TeamMembers',
  summary: "The current team's people, or with `isArchived` those who are archived",
  input: paging.extend({
    clubId: field.id.optional(),
    isArchived: z.boolean().optional(),
    loginState: z.enum(LOGIN_STATES).optional(),
  }),
});

export const listAllMembers = defineCall({
  ...directory,
  path: '/api/Members/All',
  summary: 'The people of every team that the caller administers',
  input: paging,
});

export const listClubMembers = defineCall({
  ...directory,
  path: '/api/Clubs/{clubId}/ClubMembers',
  summary: "A club's current members",
  input: paging.extend({ clubId: field.id }),
});

export const createMember = defineCall({
  ...people,
  modules: ['mfe-admin'],
  method: 'POST',
  path: '/api/Members',
  summary: 'Add a person to the current team',
  input: personFields,
  output: person,
});

export const updateMember = defineCall({
  ...people,
  modules: ['mfe-admin'],
  method: 'PUT',
  path: '/api/Members',
  summary: 'Change a person. A field that is left out stays as it is',
  input: personFields.partial().extend({ personId: field.id, version: field.version }),
  output: person,
});
