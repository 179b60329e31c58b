import type { Migration } from '../schema-builder';

export const onlineGiving: Migration = async ({ table, addColumns, index, type }) => {
  await addColumns('bankLines', { sourceId: 'text', payoutId: 'text', givesBackId: 'text' });
  await index('bankLines', ['accountId', 'sourceId'], { unique: true, where: '"sourceId" is not null' });

  const teamId = 'integer not null references teams';
  await table('stripeConnections', {
    accountId: 'integer not null primary key references "bankAccounts"',
    teamId,
    stripeAccountId: 'text not null',
    isLive: 'integer not null',
    sealedKey: 'text',
    sealedWebhookSecret: 'text',
    connectedAt: 'text not null',
    checkedAt: 'text',
    lastEventAt: 'text',
    fault: 'text',
  });

  const accountId = 'integer not null references "stripeConnections" on delete cascade';
  await table('onlinePayments', {
    id: type.id,
    teamId,
    accountId,
    token: 'text not null',
    attemptHash: 'text not null',
    personId: 'integer references people',
    payerId: 'integer references people',
    ledger: 'text not null',
    clubId: 'integer references clubs',
    fundId: 'integer references "targetTypes"',
    purpose: 'text not null',
    amount: 'bigint not null',
    agreedAmounts: 'text not null',
    isMonthly: 'integer not null',
    state: 'text not null',
    sessionId: 'text',
    subscriptionId: 'text',
    failedInvoiceId: 'text',
    nextDate: type.date,
    endDate: type.date,
    isStopping: 'integer not null default 0',
    createdAt: 'text not null',
    checkedAt: 'text',
  });
  await index('onlinePayments', ['token'], { unique: true });
  await index('onlinePayments', ['accountId', 'state']);
  for (const column of ['sessionId', 'attemptHash', 'payerId']) await index('onlinePayments', [column]);

  await table('givingPages', {
    id: type.id,
    version: 'integer not null default 1',
    teamId,
    accountId,
    fundId: 'integer not null references "targetTypes" on delete cascade',
    token: 'text not null',
  });
  await index('givingPages', ['token'], { unique: true });
};
