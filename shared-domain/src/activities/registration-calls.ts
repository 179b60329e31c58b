import * as z from 'zod';
import { SELF_SERVICE } from '../access';
import { defineCall, field, noOutput, pageOf, pageTotals, paging } from '../api';
import { forMembers } from './audience';
import { participantName, registration, registrationComment } from './registration';

const oneRegistration = z.object({ id: field.id, registrationId: field.id });

export const listRegistrations = defineCall({
  ...forMembers,
  method: 'GET',
  path: '/api/Activities/{id}/Registrations',
  summary: "The registrations, oldest first. A member gets their family's, and once registered the others' names",
  input: z.object({ id: field.id }),
  output: z.array(z.union([registration, participantName])),
});

export const register = defineCall({
  ...forMembers,
  modules: [...forMembers.modules, SELF_SERVICE],
  method: 'POST',
  path: '/api/Activities/{id}/Registrations',
  summary: 'Register the caller, their child or, as an organiser, someone else. A repeat gives the same registration',
  input: z.object({ id: field.id, participantId: field.id.nullish(), comment: registrationComment }),
  output: registration,
});

export const updateRegistration = defineCall({
  ...forMembers,
  method: 'PUT',
  path: '/api/Activities/{id}/Registrations/{registrationId}',
  summary: "Replace a registration's comment",
  input: oneRegistration.extend({ comment: registrationComment }),
  output: registration,
});

export const unregister = defineCall({
  ...forMembers,
  method: 'DELETE',
  path: '/api/Activities/{id}/Registrations/{registrationId}',
  summary: 'Remove a registration. A freed place goes to the first on the reserve list',
  input: oneRegistration,
  output: noOutput,
});

export const listCandidates = defineCall({
  ...forMembers,
  method: 'GET',
  path: '/api/Activities/{id}/Candidates',
  summary: "The names of the team's people whom an organiser can add",
  input: paging.extend({ id: field.id }),
  reply: 'page',
  output: pageOf(
    z.object({ personId: field.id, displayName: z.string(), clubName: z.string().nullable() }),
    pageTotals,
  ),
});

export const addParticipants = defineCall({
  ...forMembers,
  method: 'POST',
  path: '/api/Activities/{id}/Registrations/Add',
  summary: 'As an organiser, register several people, in the order given',
  input: z.object({ id: field.id, participantIds: field.ids }),
  output: z.array(registration),
});

export const removeParticipants = defineCall({
  ...forMembers,
  method: 'POST',
  path: '/api/Activities/{id}/Registrations/Remove',
  summary: 'Remove several registrations, all or none',
  input: z.object({ id: field.id, registrationIds: field.ids }),
  output: noOutput,
});
