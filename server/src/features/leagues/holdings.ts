import type { Holdings } from '#core/directory';
import type { Db } from '#platform/database';

/** The old team keeps no way of reaching the person. */
function leaveTags(db: Db, personId: number, oldTeamId: number): Promise<unknown> {
  const oldTags = db.selectFrom('leagueTeamTags').select('id').where('teamId', '=', oldTeamId);
  return db
    .deleteFrom('leagueTagMembers')
    .where('personId', '=', personId)
    .where('leagueTeamTagId', 'in', oldTags)
    .execute();
}

export const leagueHoldings: Holdings = {
  // Erasure keeps these, since league scores are made from them.
  leagueTagMembers: {
    own: {
      by: ['personId'],
      export: 'clubs.manage',
      merge: { oncePer: ['leagueTeamTagId'] },
      erase: 'blank',
      move: leaveTags,
      remove: 'delete',
    },
  },
  leagues: { team: 'foreignKey', plain: ['name', 'nameKey', 'colorCodeStart', 'colorCodeEnd'] },
  leagueTeams: { team: 'foreignKey', plain: ['name', 'nameKey'] },
  leagueTeamTags: { team: 'foreignKey', plain: ['name', 'nameKey'] },
  leagueTeamCriteria: { club: 'foreignKey' },
  leagueDisplayLinks: { team: 'foreignKey', secrets: ['tokenHash'], plain: ['timeZone', 'createdAt', 'expiresAt'] },
  leagueInvisibility: { plain: ['from', 'to', 'message'] },
};
