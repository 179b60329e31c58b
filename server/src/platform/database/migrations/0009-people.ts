import type { Migration } from '../schema-builder';

export const people: Migration = async ({ table, addColumns, index, type }) => {
  await addColumns('people', { isArchived: 'integer not null default 0', erasedAt: 'text' });
  await table('personAliases', {
    id: type.id,
    teamId: 'integer not null references teams',
    personId: 'integer not null references people',
    formerId: 'integer not null',
    numberHash: 'text',
  });
  await index('personAliases', ['teamId']);
};
