import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { notFound } from '#platform/refusals';
import type { OpenActivity } from '../open-activity';

export type Participant = Row<'activityRegistrations'> & {
  name: string;
  ownTeamId: number | null;
  ownClubId: number | null;
};

export const PARTICIPANT_COLUMNS = [
  'people.displayName as name',
  'people.teamId as ownTeamId',
  'people.clubId as ownClubId',
] as const;

/** These registrations of the activity. Someone who is no organiser reaches only their own family's. */
export async function participantsIn(
  ctx: Context,
  { activity, isOrganiser, familyIds }: OpenActivity,
  registrationIds: readonly number[],
): Promise<Participant[]> {
  const rows = await ctx.db
    .selectFrom('activityRegistrations')
    .innerJoin('people', 'people.id', 'personId')
    .selectAll('activityRegistrations')
    .select(PARTICIPANT_COLUMNS)
    .where('activityId', '=', activity.id)
    .where('activityRegistrations.id', 'in', registrationIds)
    .orderBy('activityRegistrations.id')
    .execute();
  const reached = rows.filter(({ personId }) => isOrganiser || familyIds.includes(personId));
  if (reached.length < new Set(registrationIds).size) throw notFound();
  return reached;
}
