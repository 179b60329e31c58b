import * as z from 'zod';
import { defineCall, field, noInput, noOutput } from '../api';
import { ledgerName } from '../ledger';
import { ownAcceptance, ownProposal } from './own-proposal';
import { ownScope } from './own-scope';

const child = z.object({
  personId: field.id,
  firstName: z.string(),
  displayName: z.string(),
  age: z.int().nullable(),
  proposals: z.array(ownProposal),
});
export type Child = z.input<typeof child>;

export const listChildren = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Users/Children',
  summary: "The caller's children under 18, with the targets that wait to be accepted",
  input: noInput,
  output: z.array(child),
});

const childTarget = z.object({ personId: field.id, ledger: ledgerName, targetId: field.id });

export const acceptChildTarget = defineCall({
  ...ownScope,
  method: 'POST',
  path: '/api/Users/{personId}/Targets/Accept',
  summary: "Accept a child's target in either ledger, as their guardian",
  input: childTarget.extend(ownAcceptance.shape),
  output: noOutput,
});

export const declineChildTarget = defineCall({
  ...ownScope,
  method: 'POST',
  path: '/api/Users/{personId}/Targets/Decline',
  summary: 'Decline what a child has accepted, as their guardian. It is then pending again',
  input: childTarget.extend({ version: field.version }),
  output: noOutput,
});
