import { isApproved } from '@ajour/shared-domain/activities';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { destinationOf } from '../hours/booking';
import { PARTICIPANT_COLUMNS, type Participant } from '../registrations/participants';

/** Everyone with approved hours, in the order in which rounding favours them. */
export async function approvedOn({ db }: Context, activityId: number): Promise<Participant[]> {
  const participants = await db
    .selectFrom('activityRegistrations')
    .innerJoin('people', 'people.id', 'personId')
    .selectAll('activityRegistrations')
    .select(PARTICIPANT_COLUMNS)
    .where('activityId', '=', activityId)
    .orderBy('personId')
    .execute();
  return participants.filter(isApproved);
}

/** Those whom this ledger can credit. Money never crosses teams, and a club's ledger needs a club. */
export function creditable(
  ctx: Context,
  { clubId }: Row<'activities'>,
  ledger: LedgerName,
  approved: readonly Participant[],
): Participant[] {
  return approved.filter((one) => typeof destinationOf(ctx, { ledger, clubId }, one) !== 'string');
}
