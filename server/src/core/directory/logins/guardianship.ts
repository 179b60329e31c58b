import { ageOn, dateIn } from '@ajour/shared-domain/dates';
import { isUnderGuardianship } from '@ajour/shared-domain/people';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';

/**
 * The logins that may open this person's right now: those of a child's guardians. Nobody opens a login that holds a
 * role. Nor that of someone without a birth date who is married or a parent, since it shows other people's figures.
 */
export async function guardianLoginsOf({ db, now }: Context, personId: number | null): Promise<Row<'logins'>[]> {
  const child = await db
    .selectFrom('people')
    .innerJoin('teams', 'teams.id', 'people.teamId')
    .select(['birthDate', 'timeZone'])
    .where('people.id', '=', personId)
    .where('people.isArchived', '=', 0)
    .where('spouseId', 'is', null)
    .where(({ not, exists }) => not(exists(db.selectFrom('roleGrants').select('id').where('personId', '=', personId))))
    .where(({ not, exists }) =>
      not(exists(db.selectFrom('guardians').select('childId').where('guardianId', '=', personId))),
    )
    .executeTakeFirst();
  if (!child || !isUnderGuardianship(ageOn(dateIn(child.timeZone, now), child.birthDate))) return [];
  return db
    .selectFrom('guardians')
    .innerJoin('logins', 'logins.personId', 'guardians.guardianId')
    .selectAll('logins')
    .where('childId', '=', personId)
    .orderBy('logins.id')
    .execute();
}

export async function mayOpenAsGuardian(
  ctx: Context,
  guardianLoginId: number | null,
  personId: number | null,
): Promise<boolean> {
  return (await guardianLoginsOf(ctx, personId)).some(({ id }) => id === guardianLoginId);
}
