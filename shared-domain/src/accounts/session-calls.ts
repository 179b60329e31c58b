import * as z from 'zod';
import { defineCall, field, noInput, noOutput } from '../api';

export const SIGN_IN_METHODS = ['password', 'code', 'passkey'] as const;
export type SignInMethod = (typeof SIGN_IN_METHODS)[number];

const device = z.string().nullable().meta({ description: 'The browser and the system, as far as they are known' });
const own = { api: 'share', access: 'signedIn', modules: 'all' } as const;

export const getOwnSignIn = defineCall({
  ...own,
  method: 'GET',
  path: '/api/Profile/SignIn',
  summary: "The sessions and passkeys of the caller's login. An external provider keeps its own",
  input: noInput,
  output: z.object({
    sessions: z.array(
      z.object({
        id: z.string(),
        device,
        method: z.enum(SIGN_IN_METHODS),
        isCurrent: z.boolean(),
        isKept: z.boolean(),
        lastSeenAt: z.string().nullable(),
      }),
    ),
    passkeys: z.array(z.object({ id: z.int(), device, createdAt: z.string(), lastUsedAt: z.string().nullable() })),
  }),
});

export const endOwnSession = defineCall({
  ...own,
  method: 'DELETE',
  path: '/api/Profile/Sessions/{id}',
  summary: "End one of the caller's sessions, and its tokens with it",
  input: z.object({ id: field.text(100).min(1) }),
  output: noOutput,
});

const rule = {
  api: 'admin',
  access: ['association.manage'],
  modules: ['mfe-admin'],
  path: '/api/Settings/SecondFactor',
} as const;

export const getSecondFactorRule = defineCall({
  ...rule,
  method: 'GET',
  summary: 'Whether everyone who holds a role needs a second factor, and which of their logins have none',
  input: noInput,
  output: z.object({
    isRequired: z.boolean(),
    lacking: z.array(z.object({ personId: z.int(), displayName: z.string() })),
  }),
});

export const setSecondFactorRule = defineCall({
  ...rule,
  method: 'PUT',
  summary: 'Require a second factor of everyone who holds a role, or stop requiring it. API tokens are not affected',
  input: z.object({ isRequired: z.boolean() }),
  output: noOutput,
});
