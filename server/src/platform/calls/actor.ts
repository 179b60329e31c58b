import { type Permission, permissionsOf, ROLE, type RoleId } from '@ajour/shared-domain/access';
import type { Access } from '@ajour/shared-domain/api';
import type { Locale } from '@ajour/shared-domain/languages';

/** Whoever makes a call, with the roles that they hold right now. */
export interface Actor {
  name: string;
  loginId: number | null;
  /** Set when the call came with a session's access token. */
  sessionId?: string | undefined;
  personId: number | null;
  ownTeamId: number | null;
  culture: Locale | null;
  isGlobalAdmin: boolean;
  /** By team id. */
  roles: ReadonlyMap<number, RoleId[]>;
  /** Set when tenants limit the actor to these remotes. */
  modules?: string[];
  /** The one remote that a deploy token covers. */
  deploys?: string;
}

export const NOBODY: Actor = {
  name: '',
  loginId: null,
  personId: null,
  ownTeamId: null,
  culture: null,
  isGlobalAdmin: false,
  roles: new Map(),
};

export const SYSTEM: Actor = { ...NOBODY, name: 'command line', isGlobalAdmin: true };

export function rolesIn(actor: Actor, teamId: number | null): RoleId[] {
  const roles = (teamId !== null && actor.roles.get(teamId)) || [];
  return actor.isGlobalAdmin ? [ROLE.GlobalAdmin, ...roles] : roles;
}

export function can(actor: Actor, permission: Permission, teamId: number | null): boolean {
  return permissionsOf(rolesIn(actor, teamId)).includes(permission);
}

/** The first gate: whether the actor may make such a call in any team at all. */
export function satisfies(actor: Actor, access: Access): boolean {
  if (actor.deploys) return typeof access !== 'string' && access.includes('remotes.deploy');
  if (typeof access === 'string' || actor.isGlobalAdmin) return true;
  return [...actor.roles.keys()].some((teamId) => access.some((permission) => can(actor, permission, teamId)));
}
