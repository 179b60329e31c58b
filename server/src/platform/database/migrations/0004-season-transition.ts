import type { Migration } from '../schema-builder';

const flag = 'integer not null default 0';
const rule = { mode: 'text not null', value: 'bigint not null' };

export const seasonTransition: Migration = async ({ table, addColumns, index, type }) => {
  await addColumns('clubSeasons', { milestones: `text not null default '[]'`, isArchived: flag });
  await addColumns('clubTargetTypes', { declaration: 'text', isArchived: flag });
  await addColumns('clubProposals', { replacesId: 'integer references "clubProposals"' });
  await index('clubProposals', ['replacesId'], { where: '"replacesId" is not null' });
  await index('clubProposals', ['importId']);
  await addColumns('imports', { searchText: `text not null default ''` });

  const record = { id: type.id, version: 'integer not null default 1', teamId: 'integer not null references teams' };
  // Choices go with their club, season or person. Money holds them back.
  const choice = {
    ...record,
    clubId: 'integer not null references clubs on delete cascade',
    clubSeasonId: 'integer not null references "clubSeasons" on delete cascade',
  };
  const personalChoice = { ...choice, personId: 'integer not null references people on delete cascade' };
  const settlement = {
    ...record,
    clubId: 'integer not null references clubs',
    clubSeasonId: 'integer not null references "clubSeasons"',
  };
  const household = { personId: 'integer not null references people', partnerId: 'integer references people' };

  await table('clubExclusions', personalChoice);
  await index('clubExclusions', ['clubId', 'clubSeasonId', 'personId'], { unique: true });
  await table('clubSettings', { ...choice, ...rule });
  await index('clubSettings', ['clubId', 'clubSeasonId'], { unique: true });
  await table('clubMemberSettings', { ...personalChoice, ...rule });
  await index('clubMemberSettings', ['clubId', 'clubSeasonId', 'personId'], { unique: true });

  await table('clubTransfers', {
    ...settlement,
    ...household,
    ...rule,
    isByClosing: flag,
    amount: 'bigint not null check (amount >= 0)',
    available: 'bigint not null',
    lastEntryId: 'integer not null',
    toClubId: 'integer not null references clubs',
    toSeasonId: 'integer not null references "clubSeasons"',
    createdAt: 'text not null',
  });
  await index('clubTransfers', ['clubId', 'clubSeasonId', 'personId', 'isByClosing'], { unique: true });
  await index('clubTransfers', ['toClubId', 'toSeasonId']);
  await index('clubTransfers', ['personId']);

  await table('clubClosings', { ...settlement, milestones: 'text not null', closedAt: 'text not null' });
  await index('clubClosings', ['clubId', 'clubSeasonId'], { unique: true });
  await table('clubClosedAccounts', {
    closingId: 'integer not null references "clubClosings" on delete cascade',
    ...household,
    mayCount: flag,
  });
  await index('clubClosedAccounts', ['closingId', 'personId'], { unique: true });
};
