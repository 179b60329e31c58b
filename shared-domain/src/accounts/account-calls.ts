import * as z from 'zod';
import { defineCall, field, noOutput } from '../api';
import { password } from './password';

export const accountLink = z.object({
  kind: z.enum(['invitation', 'password']),
  url: z.string(),
  expiresAt: z.string(),
});
export type AccountLink = z.input<typeof accountLink>;

export const createAccountLink = defineCall({
  api: 'admin',
  access: ['people.manage'],
  modules: ['mfe-admin'],
  method: 'POST',
  path: '/api/Members/{personId}/Invitation',
  summary: 'A link that works once: an invitation, or a password link for someone who has a login',
  input: z.object({ personId: field.id }),
  output: accountLink,
});

export const changePassword = defineCall({
  api: 'share',
  access: 'signedIn',
  modules: 'all',
  method: 'POST',
  path: '/api/Profile/Password',
  summary: "Change the caller's password, which ends their other sessions",
  input: z.object({ currentPassword: z.string().min(1).max(200), newPassword: password }),
  output: noOutput,
});

export const acceptInvitation = defineCall({
  api: 'share',
  access: 'signedIn',
  modules: 'all',
  method: 'POST',
  path: '/api/Profile/Invitation',
  summary: 'Tie a login from an external provider to the person that an invitation names',
  input: z.object({ token: field.text(100).min(1) }),
  output: noOutput,
});
