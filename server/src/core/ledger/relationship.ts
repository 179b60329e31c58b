import type { Permission } from '@ajour/shared-domain/access';
import { ageOn } from '@ajour/shared-domain/dates';
import { isUnderGuardianship } from '@ajour/shared-domain/people';
import type { Context, Team } from '#platform/calls';

/** What the caller is to the person whose money a call concerns. An administrator may be family as well. */
export interface Relationship {
  isAdministrator: boolean;
  isSelf: boolean;
  /** Until the person's 18th birthday. */
  isGuardian: boolean;
  /** The person's age today, or null without a birth date. */
  age: number | null;
}

/** `permission` is the one that administers the ledger in question. */
export async function relationshipTo(
  ctx: Context,
  team: Team,
  permission: Permission,
  personId: number,
): Promise<Relationship> {
  const callerId = ctx.actor.personId ?? 0;
  const { birthDate, guardianId } = await ctx.db
    .selectFrom('people')
    .leftJoin('guardians', (join) => join.onRef('childId', '=', 'people.id').on('guardianId', '=', callerId))
    .select(['birthDate', 'guardianId'])
    .where('people.id', '=', personId)
    .executeTakeFirstOrThrow();
  const age = ageOn(team.today, birthDate);
  return {
    isAdministrator: ctx.can(permission, team.id),
    isSelf: callerId === personId,
    isGuardian: guardianId !== null && isUnderGuardianship(age),
    age,
  };
}
