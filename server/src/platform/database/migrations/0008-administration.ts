import type { Migration } from '../schema-builder';

const flag = 'integer not null default 0';

export const administration: Migration = async ({ table, addColumns, index, type }) => {
  await addColumns('organizations', { isArchived: flag });
  await addColumns('teams', { isArchived: flag, supportEmail: 'text' });

  await table('tenants', {
    id: type.id,
    version: 'integer not null default 1',
    name: 'text not null',
    nameKey: 'text not null unique',
    sortKey: `${type.sortKey} not null`,
    searchText: 'text not null',
    modules: 'text',
  });
  await table('tenantMembers', {
    tenantId: 'integer not null references tenants on delete cascade',
    personId: 'integer not null references people on delete cascade',
  });
  await index('tenantMembers', ['tenantId', 'personId'], { unique: true });
  await index('tenantMembers', ['personId']);

  await index('auditEntries', ['record', 'recordId']);
  await index('auditEntries', ['loginId']);
};
