import * as z from 'zod';
import { password } from '../accounts';
import { defineCall, field, noInput, noOutput } from '../api';
import { newChurch } from './organization-calls';

const installation = { api: 'admin', access: 'public', modules: 'all' } as const;

export const setUpAssociation = defineCall({
  ...installation,
  method: 'POST',
  path: '/api/Setup',
  summary: 'On an empty store: create the first church and global administrator',
  input: newChurch.extend({
    token: field.text(100).min(1),
    firstName: field.name,
    lastName: field.name,
    email: field.email.min(1),
    /** Not needed with an external sign-in provider. */
    password: password.optional(),
  }),
  output: z.object({ signInUrl: z.string() }),
});

export const startDemo = defineCall({
  ...installation,
  method: 'POST',
  path: '/api/Setup/Demo',
  summary: 'On an empty store: fill it with the demo. From another machine this needs the set-up token',
  input: z.object({ token: field.text(100).optional() }),
  output: noOutput,
});

export const eraseDemo = defineCall({
  ...installation,
  access: 'signedIn',
  method: 'DELETE',
  path: '/api/Setup/Demo',
  summary: 'Erase a demo store, to start for real',
  input: noInput,
  output: z.object({ setupUrl: z.string() }),
});

export const CHECKLIST_STEPS = [
  'season',
  'people',
  'treasurer',
  'targetType',
  'proposals',
  'acceptances',
  'payments',
] as const;
export type ChecklistStep = (typeof CHECKLIST_STEPS)[number];

export const getChecklist = defineCall({
  ...installation,
  access: ['people.manage'],
  method: 'GET',
  path: '/api/Setup/Checklist',
  summary: 'Which first steps the current team has taken',
  input: noInput,
  output: z.array(
    z.object({
      step: z.enum(CHECKLIST_STEPS),
      isDone: z.boolean(),
      /** While there are steps left in a club: the one with the most targets, or else the most members. */
      clubId: field.id.nullable(),
    }),
  ),
});
