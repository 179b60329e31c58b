import { ageOn, dateIn } from '@ajour/shared-domain/dates';
import { isUnderGuardianship } from '@ajour/shared-domain/people';
import type { Context } from '#platform/calls';

/** The people whom the caller acts for: themselves, and their children until the 18th birthday. */
export async function ownFamily({ db, actor, now }: Context): Promise<number[]> {
  if (actor.personId === null || actor.ownTeamId === null) return [];
  const children = await db
    .selectFrom('guardians')
    .innerJoin('people', 'people.id', 'childId')
    .innerJoin('teams', 'teams.id', 'people.teamId')
    .select(['childId', 'birthDate', 'timeZone'])
    .where('guardianId', '=', actor.personId)
    .execute();
  const minors = children.filter(({ birthDate, timeZone }) =>
    isUnderGuardianship(ageOn(dateIn(timeZone, now), birthDate)),
  );
  return [actor.personId, ...minors.map(({ childId }) => childId)];
}
