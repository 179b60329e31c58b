import type { Migration } from '../schema-builder';

const version = 'integer not null default 1';

export const leagues: Migration = async ({ table, index, type }) => {
  const ownedTable = async (name: string, columns: Record<string, string> = {}): Promise<void> => {
    await table(name, {
      id: type.id,
      version,
      teamId: 'integer references teams',
      name: 'text not null',
      nameKey: 'text not null',
      ...columns,
    });
    await index(name, ['teamId', 'nameKey'], { unique: true });
    // The association's have no team, and to a unique index no two nulls are equal.
    await index(name, ['nameKey'], { unique: true, where: '"teamId" is null' });
  };

  await ownedTable('leagues', {
    calculationMode: 'integer not null',
    colorCodeStart: 'text not null',
    colorCodeEnd: 'text not null',
  });
  await ownedTable('leagueTeams', { leagueId: 'integer references leagues' });
  await index('leagueTeams', ['leagueId']);
  await ownedTable('leagueTeamTags');

  await table('leagueTeamCriteria', {
    id: type.id,
    leagueTeamId: 'integer not null references "leagueTeams"',
    clubId: 'integer references clubs on delete cascade',
    leagueTeamTagId: 'integer references "leagueTeamTags" check (("clubId" is null) <> ("leagueTeamTagId" is null))',
  });
  await index('leagueTeamCriteria', ['leagueTeamId', 'clubId'], { unique: true });
  await index('leagueTeamCriteria', ['leagueTeamTagId', 'leagueTeamId'], { unique: true });

  await table('leagueTagMembers', {
    id: type.id,
    leagueTeamTagId: 'integer not null references "leagueTeamTags"',
    personId: 'integer not null references people on delete cascade',
  });
  await index('leagueTagMembers', ['leagueTeamTagId', 'personId'], { unique: true });
  await index('leagueTagMembers', ['personId']);

  await table('leagueInvisibility', {
    id: type.id,
    version,
    isActive: 'integer not null',
    from: 'text',
    to: 'text',
    isScoreLimited: 'integer not null',
    message: 'text',
  });
};
