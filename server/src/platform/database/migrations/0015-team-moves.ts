import type { Migration } from '../schema-builder';

export const teamMoves: Migration = async ({ table, index, type }) => {
  await table('teamMoves', {
    id: type.id,
    personId: 'integer not null references people',
    teamId: 'integer not null references teams',
    leftOn: 'text not null',
  });
  await index('teamMoves', ['teamId', 'personId']);
};
