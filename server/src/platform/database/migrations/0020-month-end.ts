import type { Migration } from '../schema-builder';

export const monthEnd: Migration = async ({ table, addColumns, index, type }) => {
  const teamId = 'integer not null references teams';
  const date = `${type.date} not null`;

  await table('closedMonths', {
    id: type.id,
    teamId,
    accountId: 'integer not null references "bankAccounts" on delete cascade',
    month: 'text not null',
    closedAt: 'text not null',
    lastLineId: 'integer not null',
  });
  await index('closedMonths', ['accountId', 'month'], { unique: true });

  await addColumns('bankAccounts', { bookkeepingAccount: 'text' });
  await table('bookkeepingNumbers', { teamId, heading: 'text not null', number: 'text', department: 'text' });
  await index('bookkeepingNumbers', ['teamId', 'heading'], { unique: true });
  await table('journalExports', {
    id: type.id,
    teamId,
    scope: 'text not null',
    fromDate: date,
    toDate: date,
    createdAt: 'text not null',
    options: 'text not null',
  });
  await index('journalExports', ['teamId']);
  await table('journalRows', {
    id: type.id,
    exportId: 'integer not null references "journalExports" on delete cascade',
    voucher: 'text not null',
    date,
    kind: 'text not null',
    accountId: 'integer',
    ledger: 'text',
    debit: 'text not null',
    credit: 'text not null',
    departmentOf: 'text',
    amount: 'bigint not null',
    debitAccount: 'text',
    creditAccount: 'text',
    department: 'text',
    isCorrection: 'integer not null',
  });
  await index('journalRows', ['exportId']);

  await addColumns('otherIncome', { activityId: 'integer references activities', sharedBy: 'text', kept: 'bigint' });
  await index('otherIncome', ['activityId'], { where: '"activityId" is not null' });
};
