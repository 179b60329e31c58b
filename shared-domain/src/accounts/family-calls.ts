import * as z from 'zod';
import { defineCall, field, noInput } from '../api';
import { accountLink } from './account-calls';

const familyMember = z.object({
  personId: z.int(),
  displayName: z.string(),
  email: z.string().nullable(),
  hasLogin: z.boolean(),
});

export const getFamilyToInvite = defineCall({
  api: 'admin',
  access: ['people.manage'],
  modules: ['mfe-admin'],
  method: 'GET',
  path: '/api/Members/{personId}/Family',
  summary: "A person's family, as far as the caller administers it: the adults to invite, and their children",
  input: z.object({ personId: field.id }),
  output: z.object({ adults: z.array(familyMember), children: z.array(familyMember) }),
});

const asGuardian = { api: 'share', access: ['self.manage'], modules: ['mfe-self-service'] } as const;

export const listChildLogins = defineCall({
  ...asGuardian,
  method: 'GET',
  path: '/api/Users/Children/Logins',
  summary: "The sign-in name of each of the caller's children, and whether the caller may make or reset the login",
  input: noInput,
  output: z.array(z.object({ personId: z.int(), loginName: z.string().nullable(), mayReset: z.boolean() })),
});

export const createChildLink = defineCall({
  ...asGuardian,
  method: 'POST',
  path: '/api/Users/{personId}/LoginLink',
  summary:
    "A link that makes or resets the login of the caller's child. It works once, and only while they are the guardian",
  input: z.object({ personId: field.id }),
  output: accountLink.extend({ qrCode: z.string().meta({ description: 'The link as an image, in a data URL' }) }),
});
