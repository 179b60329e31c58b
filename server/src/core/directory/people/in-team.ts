import type { SelectQueryBuilder } from 'kysely';
import { type Db, isAmong, type Tables, withoutIndex } from '#platform/database';

/** A team's people, or only those of them in `among`, who are then looked up by id. */
export function peopleIn(
  db: Db,
  teamId: number | null,
  among?: readonly number[],
): SelectQueryBuilder<Tables, 'people', object> {
  const all = db.selectFrom('people');
  if (!among) return all.where('people.teamId', '=', teamId);
  return all.where(isAmong(db, 'people.id', among)).where((where) => withoutIndex(where('people.teamId', '=', teamId)));
}
