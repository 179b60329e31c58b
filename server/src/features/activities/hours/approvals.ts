import { type approveHours, isApproved, type withdrawApprovals, workValue } from '@ajour/shared-domain/activities';
import type { Checked } from '@ajour/shared-domain/api';
import { ZERO } from '@ajour/shared-domain/money';
import { assertAsShown, type Context } from '#platform/calls';
import { conflict, forbidden, notFound } from '#platform/refusals';
import { registrations } from '../activity-records';
import { type OpenActivity, openAsOrganiser } from '../open-activity';
import { type Participant, participantsIn } from '../registrations/participants';
import { book, unbook } from './booking';
import { assertStarted } from './hours';

/** Locks the registrations' activities, always in one order so that two bulk approvals cannot deadlock. */
async function organisedParticipants(ctx: Context, ids: readonly number[]): Promise<[OpenActivity, Participant][]> {
  const rows = await ctx.db
    .selectFrom('activityRegistrations')
    .select(['id', 'activityId'])
    .where('id', 'in', ids)
    .orderBy('teamId')
    .orderBy('activityId')
    .execute();
  if (rows.length < new Set(ids).size) throw notFound();

  const found: [OpenActivity, Participant][] = [];
  for (const activityId of new Set(rows.map((row) => row.activityId))) {
    const opened = await openAsOrganiser(ctx, activityId);
    const itsIds = rows.filter((row) => row.activityId === activityId).map(({ id }) => id);
    for (const participant of await participantsIn(ctx, opened, itsIds)) found.push([opened, participant]);
  }
  return found;
}

/** Hours that are approved already are passed over, so that approving twice books once. */
export async function approve(ctx: Context, input: Checked<typeof approveHours>): Promise<void> {
  const seen = new Map(input.registrations.map((shown) => [shown.registrationId, shown]));
  for (const [opened, participant] of await organisedParticipants(ctx, [...seen.keys()])) {
    const { id, name, minutes, personId } = participant;
    if (isApproved(participant)) continue;
    if (personId === ctx.actor.personId) throw forbidden({ code: 'ownHours' });
    if (minutes === 0) throw conflict({ code: 'noHoursToApprove', params: { name } });
    if ((seen.get(id)?.minutes ?? minutes) !== minutes) throw conflict({ code: 'hoursChanged', params: { name } });
    assertAsShown(workValue(minutes, opened.activity.hourlyRate ?? ZERO), seen.get(id)?.shownAmount);
    assertStarted(ctx, opened);
    await book(ctx, opened, participant);
    const approval = { hoursState: 'approved', approvedById: ctx.actor.personId } as const;
    await registrations.update(ctx, participant, approval, 'approve');
  }
}

export async function withdraw(ctx: Context, input: Checked<typeof withdrawApprovals>): Promise<void> {
  for (const [, participant] of await organisedParticipants(ctx, input.registrationIds)) {
    if (!isApproved(participant)) continue;
    await unbook(ctx, participant);
    const withdrawal = { hoursState: 'unapproved', approvedById: null, wasWithdrawn: 1 } as const;
    await registrations.update(ctx, participant, withdrawal, 'withdraw');
  }
}
