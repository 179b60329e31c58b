import type { Migration } from '../schema-builder';

const version = 'integer not null default 1';
const flag = 'integer not null default 0';

export const core: Migration = async ({ table, index, type }) => {
  await table('settings', { key: 'text primary key', value: 'text not null' });

  await table('organizations', { id: type.id, version, name: 'text not null', nameKey: 'text not null unique' });
  await table('teams', {
    id: type.id,
    version,
    organizationId: 'integer not null references organizations',
    name: 'text not null',
    timeZone: 'text not null',
    currency: 'text not null',
  });
  await table('clubs', {
    id: type.id,
    version,
    teamId: 'integer not null references teams',
    name: 'text not null',
    nameKey: 'text not null',
    isArchived: flag,
  });
  await index('clubs', ['teamId', 'nameKey'], { unique: true });

  await table('people', {
    id: type.id,
    version,
    teamId: 'integer references teams',
    externalId: 'text',
    firstName: 'text not null',
    middleName: 'text',
    lastName: 'text not null',
    displayName: 'text not null',
    sortKey: `${type.sortKey} not null`,
    searchText: 'text not null',
    birthDate: type.date,
    gender: 'text',
    email: 'text',
    cellPhone: 'text',
    address1: 'text',
    address2: 'text',
    postalCode: 'text',
    city: 'text',
    country: 'text',
    clubId: 'integer references clubs',
    spouseId: 'integer references people',
    createdByLoginId: 'integer',
  });
  await index('people', ['teamId', 'externalId'], { unique: true });
  await index('people', ['teamId', 'sortKey']);
  await index('people', ['clubId']);
  await table('guardians', {
    childId: 'integer not null references people',
    guardianId: 'integer not null references people',
  });
  await index('guardians', ['childId', 'guardianId'], { unique: true });
  await index('guardians', ['guardianId']);
  await table('clubMemberships', {
    id: type.id,
    personId: 'integer not null references people',
    clubId: 'integer not null references clubs',
    joinedOn: `${type.date} not null`,
    leftOn: type.date,
  });
  await index('clubMemberships', ['personId']);

  await table('logins', {
    id: type.id,
    name: 'text not null',
    nameKey: 'text not null unique',
    personId: 'integer unique references people',
    passwordHash: 'text',
    issuer: 'text',
    subject: 'text',
    culture: 'text',
    signedOutAt: 'text',
  });
  await index('logins', ['issuer', 'subject'], { unique: true });
  await table('roleGrants', {
    id: type.id,
    version,
    personId: 'integer not null references people',
    organizationId: 'integer not null',
    roleId: 'integer not null',
  });
  await index('roleGrants', ['personId', 'organizationId', 'roleId'], { unique: true });
  await table('accountLinks', {
    tokenHash: 'text primary key',
    personId: 'integer references people',
    email: 'text',
    createdByLoginId: 'integer',
    expiresAt: 'text not null',
  });
  await table('apiTokens', {
    id: type.id,
    tokenHash: 'text not null unique',
    loginId: 'integer references logins',
    remoteName: 'text',
    createdAt: 'text not null',
    expiresAt: 'text',
    revokedAt: 'text',
  });
  await table('oidcRecords', {
    key: 'text primary key',
    payload: 'text not null',
    grantId: 'text',
    uid: 'text',
    accountId: 'text',
    consumedAt: 'bigint',
    expiresAt: 'text not null',
  });
  await index('oidcRecords', ['grantId']);
  await index('oidcRecords', ['uid']);
  await table('signInAttempts', { key: 'text primary key', count: 'integer not null', expiresAt: 'text not null' });

  await table('idempotencyKeys', { hash: 'text primary key', reply: 'text', createdAt: 'text not null' });
  await table('auditEntries', {
    id: type.id,
    at: 'text not null',
    loginId: 'integer',
    teamId: 'integer',
    personId: 'integer',
    visibleTo: 'text not null',
    record: 'text not null',
    recordId: 'integer',
    action: 'text not null',
    before: 'text',
    after: 'text',
  });
  await index('auditEntries', ['teamId', 'at']);
  await index('auditEntries', ['personId']);
};
