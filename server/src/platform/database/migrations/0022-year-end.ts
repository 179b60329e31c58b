import type { Migration } from '../schema-builder';

export const yearEnd: Migration = async ({ table, addColumns, index, type }) => {
  const teamId = 'integer not null references teams';
  const record = { id: type.id, version: 'integer not null default 1', teamId };
  const personId = 'integer not null references people';
  const text = "text not null default ''";

  await addColumns('statementSettings', { thanks: text });
  await table('statementLogos', {
    teamId: `${teamId} primary key`,
    contentType: 'text not null',
    bytes: `${type.bytes} not null`,
  });
  await table('statementProgress', {
    key: 'text primary key',
    teamId,
    done: 'integer not null',
    total: 'integer not null',
    startedAt: 'text not null',
  });

  await table('taxSettings', {
    ...record,
    country: 'text not null',
    name: text,
    organizationNumber: text,
    contact: text,
    email: text,
    address: text,
    city: text,
    purposes: text,
    taxOffice: text,
    taxNumber: text,
    noticeDate: type.date,
    isProvisional: 'integer not null default 0',
    assessmentPeriod: text,
  });
  await index('taxSettings', ['teamId'], { unique: true });
  await table('deductibleMarks', {
    ...record,
    fundId: 'integer references "targetTypes" on delete cascade',
    clubId: 'integer references clubs on delete cascade',
    isDeductible: 'integer not null',
  });

  await table('taxIdentities', {
    ...record,
    personId,
    sealedNumber: 'text not null',
    maskedNumber: 'text not null',
    note: 'text',
    consentedOn: `${type.date} not null`,
  });
  await index('taxIdentities', ['personId', 'teamId'], { unique: true });

  await table('taxReceipts', {
    ...record,
    personId,
    year: 'integer not null',
    serial: 'integer not null',
    number: 'text not null',
    issuedOn: `${type.date} not null`,
    total: 'bigint not null',
    giver: 'text not null',
    address: 'text not null',
    issuer: 'text not null',
    gifts: 'text not null',
    withdrawnOn: type.date,
    reason: 'text',
  });
  await index('taxReceipts', ['teamId', 'year', 'serial'], { unique: true });
  await index('taxReceipts', ['personId']);
  await table('receiptedGifts', {
    contributionId: 'integer not null primary key references contributions',
    teamId,
    receiptNumber: 'text not null',
  });
  await index('receiptedGifts', ['teamId', 'receiptNumber']);
};
