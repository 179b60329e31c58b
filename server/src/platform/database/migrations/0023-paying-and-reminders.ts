import type { Migration } from '../schema-builder';

export const payingAndReminders: Migration = async ({ table, addColumns, index, run, type }) => {
  const off = 'integer not null default 0';
  const teamId = 'integer not null references teams on delete cascade';

  await addColumns('bankAccounts', {
    isShownToMembers: off,
    holderName: 'text',
    hasKidAgreement: off,
    hasVippsDonations: off,
  });
  await addColumns('paymentInstructions', { purpose: `text not null default ''` });

  await table('reminderSettings', {
    id: type.id,
    version: 'integer not null default 1',
    teamId,
    ledger: 'text not null',
    remindsBehind: 'integer not null',
    remindsNotAccepted: 'integer not null',
    dayOfMonth: 'integer not null',
    sendsThanks: 'integer not null',
  });
  await index('reminderSettings', ['teamId', 'ledger'], { unique: true });

  await table('reminderRounds', {
    id: type.id,
    teamId,
    clubId: 'integer references clubs on delete cascade',
    kind: 'text not null',
    month: `${type.date} not null`,
  });
  await index('reminderRounds', ['clubId', 'kind', 'month'], { unique: true });
  await index('reminderRounds', ['teamId', 'kind', 'month'], { unique: true, where: '"clubId" is null' });

  await table('mutedTopics', {
    personId: 'integer not null references people on delete cascade',
    topic: 'text not null',
  });
  await index('mutedTopics', ['personId', 'topic'], { unique: true });

  await table('thanksCursors', { teamId, ledger: 'text not null', lastEntryId: 'integer not null' });
  await index('thanksCursors', ['teamId', 'ledger'], { unique: true });
  // Nobody is thanked for what was booked before there were thanks.
  for (const [ledger, entries] of [
    ['club', 'clubTransactions'],
    ['church', 'contributions'],
  ])
    await run(`insert into "thanksCursors" ("teamId", ledger, "lastEntryId")
      select id, '${ledger}', (select coalesce(max(id), 0) from "${entries}") from teams`);
};
