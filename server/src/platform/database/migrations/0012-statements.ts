import type { Migration } from '../schema-builder';

export const statements: Migration = async ({ table, index, type }) => {
  const teamId = 'integer not null references teams';
  const importId = 'integer not null references imports on delete cascade';

  await index('importRows', ['teamId', 'fingerprint']);

  await table('importPreviewPages', {
    importId,
    position: 'integer not null',
    counts: 'text not null',
    lines: 'text not null',
  });
  await index('importPreviewPages', ['importId', 'position'], { unique: true });

  await table('unmatchedPayments', {
    id: type.id,
    version: 'integer not null default 1',
    teamId,
    importId,
    line: 'integer not null',
    ledger: 'text not null',
    clubId: 'integer references clubs',
    date: `${type.date} not null`,
    amount: 'bigint not null',
    payer: 'text',
    description: 'text',
    reference: 'text',
    searchText: 'text not null',
    status: 'text not null',
    matchedByImportId: 'integer references imports on delete set null',
    confirmedEntries: "text not null default '[]'",
  });
  await index('unmatchedPayments', ['importId', 'line'], { unique: true });
  await index('unmatchedPayments', ['teamId', 'status', 'date']);

  await table('rememberedPayers', {
    id: type.id,
    teamId,
    ledger: 'text not null',
    payer: 'text not null',
    payerKey: 'text not null',
    personId: 'integer not null references people',
  });
  await index('rememberedPayers', ['teamId', 'payerKey', 'ledger'], { unique: true });

  await table('statementLayouts', { teamId, headerKey: 'text not null', corrections: 'text not null' });
  await index('statementLayouts', ['teamId', 'headerKey'], { unique: true });
};
