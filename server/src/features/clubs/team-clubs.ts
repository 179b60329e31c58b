import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '#platform/database';

/** For finding a team's entries and proposals, which have an index by club and none by team. */
export function clubIdsIn(db: Db, teamId: number): SelectQueryBuilder<Tables, 'clubs', { id: number }> {
  return db.selectFrom('clubs').select('id').where('teamId', '=', teamId);
}
