import type { Migration } from '../schema-builder';

export const banking: Migration = async ({ table, addColumns, index, run, read, type }) => {
  const record = { id: type.id, version: 'integer not null default 1', teamId: 'integer not null references teams' };
  const clubId = 'integer references clubs';
  const fundId = 'integer references "targetTypes"';
  const date = `${type.date} not null`;
  const bankLineId = 'integer references "bankLines"';

  await table('bankAccounts', {
    ...record,
    name: 'text not null',
    kind: 'text not null',
    number: 'text',
    servesChurch: 'integer not null',
  });
  await table('bankAccountClubs', {
    accountId: 'integer not null references "bankAccounts" on delete cascade',
    clubId: 'integer not null references clubs on delete cascade',
  });
  await index('bankAccountClubs', ['accountId', 'clubId'], { unique: true });
  await addColumns('imports', { accountId: 'integer references "bankAccounts" on delete set null' });
  await table('bankStatements', {
    importId: 'integer not null references imports on delete cascade',
    accountId: 'integer not null references "bankAccounts"',
    layout: 'text not null',
    fromDate: date,
    toDate: date,
    opening: 'bigint',
    closing: 'bigint',
  });
  await index('bankStatements', ['accountId']);
  await index('bankStatements', ['importId']);

  await table('paymentRules', {
    ...record,
    accountId: 'integer references "bankAccounts" on delete cascade',
    payer: 'text',
    payerKey: 'text not null',
    message: 'text',
    amount: 'bigint',
    madeFromLineId: 'integer',
  });
  await index('paymentRules', ['teamId', 'payerKey']);
  await index('paymentRules', ['madeFromLineId']);
  await table('paymentRuleShares', {
    id: type.id,
    teamId: record.teamId,
    ruleId: 'integer not null references "paymentRules" on delete cascade',
    personId: 'integer references people',
    ledger: 'text not null',
    clubId,
    fundId,
    amount: 'bigint not null',
    giver: 'text',
  });
  await index('paymentRuleShares', ['ruleId']);

  await table('countedBatches', {
    ...record,
    name: 'text not null',
    date,
    ledger: 'text not null',
    clubId,
    total: 'bigint not null',
  });
  const countedBatchId = 'integer references "countedBatches"';

  await table('bankLines', {
    ...record,
    // The line's import refers to the team. A second key would be checked for every line of a statement.
    teamId: 'integer not null',
    accountId: 'integer references "bankAccounts"',
    ledger: 'text',
    clubId,
    importId: 'integer not null references imports',
    line: 'integer not null',
    date,
    amount: 'bigint not null',
    payer: 'text',
    isPayerStated: 'integer not null default 1',
    payerAccount: 'text',
    text: 'text',
    reference: 'text',
    bankId: 'text',
    time: 'text',
    balance: 'bigint',
    fee: 'bigint',
    nature: "text not null default 'payment'",
    layout: 'text',
    payerHash: 'text',
    textHash: 'text',
    idHash: 'text',
    batchHash: 'text',
    batchTotal: 'bigint',
    batchIdHash: 'text',
    replacedBy: 'text',
    searchText: 'text not null',
    state: 'text not null',
    reason: 'text not null',
    note: 'text',
    hasWaited: 'integer not null default 0',
    ruleId: 'integer references "paymentRules" on delete set null',
    twinId: `${bankLineId} on delete set null`,
    countedBatchId,
  });
  await index('bankLines', ['accountId', 'date', 'id']);
  await index('bankLines', ['teamId', 'state', 'date']);
  await index('bankLines', ['importId', 'line']);
  const indexWhereSet = (name: string, column: string): Promise<void> =>
    index(name, [column], { where: `"${column}" is not null` });
  for (const column of ['ruleId', 'twinId', 'countedBatchId', 'payerAccount', 'batchHash', 'replacedBy'])
    await indexWhereSet('bankLines', column);

  await addColumns('importRows', { bankLineId: `${bankLineId} on delete set null` });
  await indexWhereSet('importRows', 'bankLineId');

  const origin = { method: "text not null default 'unknown'", bankLineId, countedBatchId };
  await addColumns('clubTransactions', origin);
  await addColumns('contributions', { ...origin, fundId });
  await addColumns('targetTypes', { keywords: "text not null default '[]'", goal: 'bigint' });
  await table('otherIncome', {
    ...record,
    ledger: 'text not null',
    clubId,
    fundId,
    date,
    amount: 'bigint not null',
    giver: 'text',
    description: 'text',
    searchText: 'text not null',
    ...origin,
  });
  await index('otherIncome', ['teamId', 'date']);
  await indexWhereSet('contributions', 'fundId');
  for (const name of ['clubTransactions', 'contributions', 'otherIncome'])
    for (const column of ['bankLineId', 'countedBatchId']) await indexWhereSet(name, column);

  // A reference outlives its person, club and team, so that it is never given out again.
  await table('paymentReferences', {
    id: type.id,
    reference: 'text not null unique',
    teamId: 'integer not null',
    personId: 'integer references people',
    firstHolder: 'integer not null',
    ledger: 'text not null',
    clubId: 'integer',
  });
  await index('paymentReferences', ['personId']);

  // The queue was a part of the administration module.
  for (const { id, modules } of await read<{ id: number; modules: string }>(
    'select id, modules from tenants where modules is not null',
  )) {
    const names = JSON.parse(modules) as string[];
    const widened = JSON.stringify([...new Set([...names, 'mfe-treasury'])].sort()).replaceAll("'", "''");
    if (names.includes('mfe-admin')) await run(`update tenants set modules = '${widened}' where id = ${id}`);
  }
};
