import * as z from 'zod';
import { defineCall, field, noOutput } from '../api';

export const userRole = z.object({
  id: field.id,
  userId: field.id,
  userName: z.string(),
  roleId: z.int(),
  roleName: z.string(),
  organizationId: field.idOrZero,
  hasLogin: z.boolean(),
});
export type UserRole = z.input<typeof userRole>;

const roles = { api: 'admin', access: ['roles.manage'], modules: ['mfe-admin'] } as const;

export const listUserRoles = defineCall({
  ...roles,
  method: 'GET',
  path: '/api/UserRoles/Organization/{organizationId}',
  summary: "An organization's roles; 0 is Unassigned",
  input: z.object({ organizationId: field.idOrZero }),
  output: z.array(userRole),
});

export const grantRole = defineCall({
  ...roles,
  method: 'POST',
  path: '/api/UserRoles',
  summary: 'Give someone a role in an organization',
  input: z.object({ organizationId: field.idOrZero, roleId: z.literal([3, 4, 6, 7, 2, 1]), userId: field.id }),
  output: userRole,
});

export const revokeRole = defineCall({
  ...roles,
  method: 'DELETE',
  path: '/api/UserRoles',
  summary: 'Take a role away',
  input: z.object({ id: field.id }),
  output: noOutput,
});
