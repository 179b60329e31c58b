import type { Db } from '#platform/database';

/** Working out this many people's figures takes about as long as other calls should have to wait. */
const MANY = 3000;

/** Whether a team, or the association for null, is large enough for its figures to need a thread. */
export async function hasManyPeople(db: Db, teamId: number | null): Promise<boolean> {
  const beyond = await db
    .selectFrom('people')
    .select('id')
    .$if(teamId !== null, (query) => query.where('teamId', '=', teamId))
    .limit(1)
    .offset(MANY)
    .executeTakeFirst();
  return beyond !== undefined;
}
