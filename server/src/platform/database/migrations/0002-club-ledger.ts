import type { Migration } from '../schema-builder';

const version = 'integer not null default 1';

export const clubLedger: Migration = async ({ table, index, type }) => {
  await table('clubSeasons', {
    id: type.id,
    version,
    name: 'text not null',
    startDateLocal: `${type.date} not null`,
    endDateLocal: `${type.date} not null`,
    endTargetDateTimeLocal: `${type.date} not null`,
  });

  await table('imports', {
    id: type.id,
    type: 'text not null',
    teamId: 'integer not null references teams',
    clubId: 'integer references clubs',
    clubSeasonId: 'integer',
    loginId: 'integer',
    fileName: 'text not null',
    file: type.bytes,
    culture: 'text not null',
    options: 'text not null',
    digest: 'text not null',
    headers: 'text not null',
    itemCount: 'integer not null',
    totalAmount: 'bigint not null',
    verifiedAt: 'text not null',
    completedAt: 'text',
  });
  await index('imports', ['teamId', 'type']);
  await table('importRows', {
    importId: 'integer not null references imports on delete cascade',
    line: 'integer not null',
    teamId: 'integer not null',
    personId: 'integer references people',
    outcome: 'text not null',
    cells: 'text not null',
    fingerprint: 'text',
    looseFingerprint: 'text',
  });
  await index('importRows', ['importId', 'line'], { unique: true });
  await index('importRows', ['teamId', 'looseFingerprint']);

  await table('clubTargetTypes', {
    id: type.id,
    version,
    teamId: 'integer not null references teams',
    name: 'text not null',
    nameKey: 'text not null',
    priority: 'integer not null',
  });
  await index('clubTargetTypes', ['teamId', 'nameKey'], { unique: true });

  await table('clubProposals', {
    id: type.id,
    version,
    teamId: 'integer not null references teams',
    clubId: 'integer not null references clubs',
    clubSeasonId: 'integer not null references "clubSeasons"',
    clubTargetTypeId: 'integer not null references "clubTargetTypes"',
    personId: 'integer not null references people',
    description: 'text',
    proposedAmount: 'bigint not null',
    status: 'integer not null',
    acceptedAmount: 'bigint',
    acceptedById: 'integer references people',
    acceptedAt: 'text',
    acceptanceNote: 'text',
    declaration: 'text',
    importId: 'integer references imports',
    importLine: 'integer',
  });
  await index('clubProposals', ['clubId', 'clubSeasonId', 'personId']);
  await index('clubProposals', ['personId']);

  await table('clubTransactions', {
    id: type.id,
    version,
    teamId: 'integer not null references teams',
    clubId: 'integer not null references clubs',
    personId: 'integer not null references people',
    date: `${type.date} not null`,
    kind: 'text not null',
    amount: 'bigint not null',
    hours: type.real,
    description: 'text',
    reference: 'text',
    searchText: 'text not null',
    activityId: 'integer',
    importId: 'integer references imports',
    importLine: 'integer',
    confirmedByImportId: 'integer references imports on delete set null',
  });
  await index('clubTransactions', ['clubId', 'date', 'personId', 'amount']);
  await index('clubTransactions', ['personId', 'date']);
  await index('clubTransactions', ['importId', 'teamId', 'date']);
};
