export const ROLE = {
  GlobalAdmin: 1,
  Administrator: 2,
  ClubAdministrator: 3,
  ChurchAdministrator: 4,
  TeamAdministrator: 6,
  Auditor: 7,
  User: 10,
} as const;
export type RoleName = keyof typeof ROLE;
export type RoleId = (typeof ROLE)[RoleName];

export function roleName(roleId: RoleId): RoleName {
  return (Object.keys(ROLE) as RoleName[]).find((name) => ROLE[name] === roleId) ?? 'User';
}

/** The organization that holds global administrators, and grants that open no team yet. */
export const UNASSIGNED = 0;

/** The roles that hold each permission in their team. A global administrator holds all, everywhere. */
const HOLDERS = {
  /** Churches, teams, club seasons, remotes and all else that the whole association shares. */
  'association.manage': [],
  /** Also held by a deploy token, for its one remote. */
  'remotes.deploy': [],
  /** Reopening a season, password links, and linking oneself to someone. */
  'team.oversee': [2],
  /** Team settings and clubs. */
  'team.manage': [2, 6],
  'roles.manage': [2, 6],
  /** The club ledger. */
  'clubs.manage': [2, 3],
  /** The church ledger. */
  'church.manage': [2, 4],
  /** The queue of unmatched payments. Each payment also asks for the permission of its ledger. */
  'payments.match': [2, 3, 4],
  /** Reading what the three above let one change. Only a call that changes nothing may ask for these. */
  'clubs.read': [2, 3, 7],
  'church.read': [2, 4, 7],
  'payments.read': [2, 3, 4, 7],
  /** The audit log. Each entry also asks for a permission of its own. */
  'audit.read': [2, 3, 4, 6, 7],
  /** People. Without `people.all`, only the clubs' members and their guardians. */
  'people.manage': [2, 3, 4, 6],
  'people.all': [2, 4, 6],
  /** Finding a person and opening their page. Without `people.manage`, only a name and its money in the ledgers. */
  'people.read': [2, 3, 4, 6, 7],
  'activities.manage': [2, 3, 4],
  'messages.send': [2, 3, 4, 6],
  /** What anyone with a role in the team may do. */
  'team.view': [2, 3, 4, 6, 7, 10],
  /** One's own targets, entries and registrations, and one's children's. */
  'self.manage': [10],
} as const satisfies Record<string, readonly RoleId[]>;

export type Permission = keyof typeof HOLDERS;
export const PERMISSIONS = Object.keys(HOLDERS) as Permission[];

export function permissionsOf(roles: readonly RoleId[]): Permission[] {
  if (roles.includes(ROLE.GlobalAdmin)) return PERMISSIONS;
  return PERMISSIONS.filter((permission) => HOLDERS[permission].some((role) => roles.includes(role)));
}

const READING: Partial<Record<Permission, Permission>> = {
  'clubs.manage': 'clubs.read',
  'church.manage': 'church.read',
  'payments.match': 'payments.read',
};

/** What it takes to read what a permission lets one change. Only the books have readers who may not write. */
export function permissionToRead(permission: Permission): Permission {
  return READING[permission] ?? permission;
}

/** Whether a permission is held for the whole association, and not team by team. */
export function isAssociationWide(permission: Permission): boolean {
  return HOLDERS[permission].length === 0;
}

export function grantableRoles(roles: readonly RoleId[]): RoleId[] {
  if (roles.includes(ROLE.GlobalAdmin)) return [1, 2, 3, 4, 6, 7];
  if (roles.includes(ROLE.Administrator)) return [2, 3, 4, 6, 7];
  return roles.includes(ROLE.TeamAdministrator) ? [3, 4, 6] : [];
}
