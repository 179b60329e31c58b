import type { Migration } from '../schema-builder';

export const displayLinks: Migration = async ({ table, index, type }) => {
  await table('leagueDisplayLinks', {
    id: type.id,
    version: 'integer not null default 1',
    teamId: 'integer references teams',
    leagueId: 'integer not null references leagues on delete cascade',
    clubSeasonId: 'integer not null references "clubSeasons" on delete cascade',
    tokenHash: 'text not null',
    timeZone: 'text not null',
    createdAt: 'text not null',
    expiresAt: 'text not null',
  });
  await index('leagueDisplayLinks', ['tokenHash'], { unique: true });
  await index('leagueDisplayLinks', ['leagueId']);
};
