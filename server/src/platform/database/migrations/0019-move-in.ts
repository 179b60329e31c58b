import type { Migration } from '../schema-builder';

export const moveIn: Migration = async ({ table, index, type }) => {
  const importId = 'integer not null references imports on delete cascade';
  await table('movedInPeople', {
    id: type.id,
    importId,
    line: 'integer not null',
    personId: 'integer not null references people',
    rowHash: 'text not null',
    before: 'text',
    afterHash: 'text',
  });
  await index('movedInPeople', ['importId']);
  await index('movedInPeople', ['personId']);
  await table('movedInRecords', {
    id: type.id,
    importId,
    line: 'integer',
    kind: 'text not null',
    ledger: 'text',
    recordId: 'integer not null',
    versionBefore: 'integer',
    amountBefore: 'bigint',
  });
  await index('movedInRecords', ['importId']);

  // Deleting a person looks for the rows that refer to them, and undoing a move deletes thousands.
  await index('people', ['spouseId'], { where: '"spouseId" is not null' });
};
