import type { Db } from '#platform/database';

/** What an invitee knows the sender by: their church, and their own and their children's clubs. */
export async function placeOf(db: Db, personId: number): Promise<string> {
  const church = await db
    .selectFrom('people')
    .innerJoin('teams', 'teams.id', 'people.teamId')
    .innerJoin('organizations', 'organizations.id', 'teams.organizationId')
    .select('organizations.name')
    .where('people.id', '=', personId)
    .execute();
  const childIds = db.selectFrom('guardians').select('childId').where('guardianId', '=', personId);
  const clubs = await db
    .selectFrom('people')
    .innerJoin('clubs', 'clubs.id', 'people.clubId')
    .select('clubs.name')
    .where((where) => where('people.id', '=', personId).or('people.id', 'in', childIds))
    .where('people.isArchived', '=', 0)
    .orderBy('clubs.id')
    .execute();
  return [...new Set([...church, ...clubs].map(({ name }) => name))].join(' · ');
}
