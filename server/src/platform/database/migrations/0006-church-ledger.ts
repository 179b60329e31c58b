import type { Migration } from '../schema-builder';

export const churchLedger: Migration = async ({ table, index, type }) => {
  const record = { id: type.id, version: 'integer not null default 1', teamId: 'integer not null references teams' };
  const period = { startDate: `${type.date} not null`, endDate: `${type.date} not null` };
  const ofPerson = {
    personId: 'integer not null references people',
    description: 'text',
    importId: 'integer references imports',
    importLine: 'integer',
    createdById: 'integer references people',
    createdAt: 'text',
  };

  await table('localSeasons', { ...record, ...period, name: 'text not null' });
  await index('localSeasons', ['teamId']);

  await table('targetTypes', {
    ...record,
    name: 'text not null',
    nameKey: 'text not null',
    priority: 'integer not null',
    targetTypeDescription: 'text',
    voluntaryStatement: 'text',
    isArchived: 'integer not null default 0',
  });
  await index('targetTypes', ['teamId', 'priority'], { unique: true });
  await index('targetTypes', ['teamId', 'nameKey'], { unique: true });

  await table('memberTargets', {
    ...record,
    ...ofPerson,
    ...period,
    targetTypeId: 'integer not null references "targetTypes"',
    proposedAmount: 'bigint not null',
    status: 'integer not null',
    acceptedAmount: 'bigint',
    acceptedById: 'integer references people',
    acceptedAt: 'text',
    acceptanceNote: 'text',
    declaration: 'text',
  });
  await index('memberTargets', ['teamId', 'endDate']);
  await index('memberTargets', ['personId', 'targetTypeId']);
  await index('memberTargets', ['importId']);

  await table('contributions', {
    ...record,
    ...ofPerson,
    date: `${type.date} not null`,
    kind: 'text not null',
    amount: 'bigint not null',
    hours: type.real,
    reference: 'text',
    searchText: 'text not null',
    activityId: 'integer',
    registrationDetailId: 'integer',
    confirmedByImportId: 'integer references imports on delete set null',
    isSelfReported: 'integer not null default 0',
    modifiedById: 'integer references people',
    modifiedAt: 'text',
  });
  await index('contributions', ['teamId', 'date', 'personId', 'amount']);
  await index('contributions', ['personId', 'date']);
  await index('contributions', ['importId', 'teamId', 'date']);

  await table('statementSettings', { ...record, footer: 'text not null' });
  await index('statementSettings', ['teamId'], { unique: true });
};
