import { type clearHours, type setHours, timeWorkedProblems, totalMinutes } from '@ajour/shared-domain/activities';
import type { Checked } from '@ajour/shared-domain/api';
import type { Context } from '#platform/calls';
import { conflict, refuseAny } from '#platform/refusals';
import { registrations } from '../activity-records';
import { organisersOf } from '../audience';
import { type OpenActivity, openActivity } from '../open-activity';
import { type Described, describeByIds } from '../registrations/describe-registrations';
import { type Participant, participantsIn } from '../registrations/participants';
import { book, unbook } from './booking';

export function assertStarted(ctx: Context, { activity }: OpenActivity): void {
  if (activity.startsAt > ctx.now.toISOString()) throw conflict({ code: 'activityNotStarted' });
}

/** Hours that needed no approval may change, and take their entry with them. Approved ones may not. */
async function release(ctx: Context, participant: Participant): Promise<void> {
  const { hoursState, name } = participant;
  if (hoursState === 'approved') throw conflict({ code: 'hoursAreApproved', params: { name } });
  if (hoursState === 'counted') await unbook(ctx, participant);
}

export async function enterHours(ctx: Context, input: Checked<typeof setHours>): Promise<Described[]> {
  const opened = await openActivity(ctx, input.id);
  const { activity, familyIds } = opened;
  const participants = await participantsIn(ctx, opened, input.registrationIds);
  refuseAny(timeWorkedProblems(input));
  if (activity.isCancelled) throw conflict({ code: 'activityCancelled' });
  assertStarted(ctx, opened);

  const minutes = totalMinutes(input);
  const organisers = await organisersOf(ctx.db, activity);
  for (const participant of participants) {
    const { state, name, personId, wasWithdrawn } = participant;
    if (state === 'reserve') throw conflict({ code: 'reserveHasNoHours', params: { name } });
    await release(ctx, participant);
    const needsApproval = activity.isApprovalRequired || wasWithdrawn || organisers.has(personId);
    await registrations.update(ctx, participant, { minutes, hoursState: needsApproval ? 'unapproved' : 'counted' });
    if (!needsApproval) await book(ctx, opened, { ...participant, minutes });
  }
  return describeByIds(ctx, familyIds, input.registrationIds);
}

export async function removeHours(ctx: Context, input: Checked<typeof clearHours>): Promise<Described[]> {
  const opened = await openActivity(ctx, input.id);
  for (const participant of await participantsIn(ctx, opened, input.registrationIds)) {
    await release(ctx, participant);
    await registrations.update(ctx, participant, { minutes: 0, hoursState: 'none' });
  }
  return describeByIds(ctx, opened.familyIds, input.registrationIds);
}
