import type { Migration } from '../schema-builder';

const version = 'integer not null default 1';
const flag = 'integer not null default 0';

export const activities: Migration = async ({ table, index, type }) => {
  await table('activities', {
    id: type.id,
    version,
    teamId: 'integer not null references teams',
    name: 'text not null',
    description: 'text',
    reference: 'text',
    location: 'text',
    searchText: 'text not null',
    startsAt: `${type.sortKey} not null`,
    endsAt: `${type.sortKey} not null`,
    deadlineAt: 'text',
    registrationScope: 'integer not null',
    clubId: 'integer references clubs',
    capacity: 'integer',
    hasReserveList: flag,
    responsibleId: 'integer references people',
    showInApp: flag,
    showComment: flag,
    isApprovalRequired: flag,
    ledger: 'text not null',
    hourlyRate: 'bigint',
    isCancelled: flag,
    createdById: 'integer references people',
    createdAt: 'text not null',
  });
  await index('activities', ['teamId', 'endsAt']);
  await index('activities', ['registrationScope', 'endsAt']);

  await table('activityRegistrations', {
    id: type.id,
    version,
    teamId: 'integer not null references teams',
    activityId: 'integer not null references activities',
    personId: 'integer not null references people',
    state: 'text not null',
    comment: 'text',
    registeredAt: 'text not null',
    minutes: 'integer not null default 0',
    hoursState: "text not null default 'none'",
    approvedById: 'integer references people',
    wasWithdrawn: flag,
  });
  await index('activityRegistrations', ['activityId', 'personId'], { unique: true });
  await index('activityRegistrations', ['personId']);
  await index('activityRegistrations', ['teamId', 'hoursState']);

  // A participant's hours are booked once, whatever races.
  for (const ledger of ['clubTransactions', 'contributions'])
    await index(ledger, ['activityId', 'personId'], { unique: true, where: '"activityId" is not null' });
};
