import type { getFamilyToInvite } from '@ajour/shared-domain/accounts';
import { ageOn } from '@ajour/shared-domain/dates';
import { isUnderGuardianship } from '@ajour/shared-domain/people';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { isReached, memberInReach } from '../people/reach';

/**
 * The adults of a child's family are its guardians. An adult's are themselves, and the other guardians of their
 * children. Spouses count in both. A child without a guardian stands alone, and is invited like an adult.
 */
export async function familyToInvite(
  ctx: Context,
  { personId }: { personId: number },
): Promise<z.output<typeof getFamilyToInvite.output>> {
  const { db } = ctx;
  const person = await memberInReach(ctx, personId);
  const { today } = await ctx.team(person.teamId);

  async function linksBy(
    column: 'childId' | 'guardianId',
    ids: number[],
  ): Promise<{ childId: number; guardianId: number }[]> {
    const links = await db
      .selectFrom('guardians')
      .innerJoin('people', 'people.id', 'guardians.childId')
      .select(['childId', 'guardianId', 'birthDate'])
      .where(column, 'in', [0, ...ids])
      .execute();
    return links.filter(({ birthDate }) => isUnderGuardianship(ageOn(today, birthDate)));
  }

  const ownGuardianIds = (await linksBy('childId', [personId])).map(({ guardianId }) => guardianId);
  const headIds = ownGuardianIds.length > 0 ? ownGuardianIds : [personId];
  const spouses = await db.selectFrom('people').select('id').where('spouseId', 'in', headIds).execute();
  const parentIds = [...headIds, ...spouses.map(({ id }) => id)];
  const childIds = (await linksBy('guardianId', parentIds)).map(({ childId }) => childId);
  const adultIds = [...parentIds, ...(await linksBy('childId', childIds)).map(({ guardianId }) => guardianId)];

  const rows = await db
    .selectFrom('people')
    .leftJoin('logins', 'logins.personId', 'people.id')
    .select(['people.id as personId', 'displayName', 'email', 'logins.id as loginId'])
    .where('people.id', 'in', [...adultIds, ...childIds])
    .where('people.isArchived', '=', 0)
    .where(isReached(ctx, [person.teamId]))
    .orderBy('sortKey')
    .execute();
  const members = rows.map((row) => ({ ...row, hasLogin: row.loginId !== null }));
  return {
    adults: members.filter((member) => adultIds.includes(member.personId)),
    children: members.filter((member) => !adultIds.includes(member.personId)),
  };
}
