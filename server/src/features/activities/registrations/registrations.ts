import { hasModule } from '@ajour/shared-domain/access';
import type * as calls from '@ajour/shared-domain/activities';
import { isApproved, participantName } from '@ajour/shared-domain/activities';
import type { Checked } from '@ajour/shared-domain/api';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { conflict, forbidden, invalid, notFound } from '#platform/refusals';
import { registrations } from '../activity-records';
import { IS_IN_SCOPE } from '../audience';
import { type OpenActivity, openActivity, openAsOrganiser } from '../open-activity';
import { allRegistrations, type Described, describeByIds, describeRegistrations } from './describe-registrations';
import { participantsIn } from './participants';
import { freePlaces, isPastDeadline, promoteReserves, registeredCount } from './places';

export async function listRegistrations(
  ctx: Context,
  { id }: { id: number },
): Promise<z.output<typeof calls.listRegistrations.output>> {
  const { isOrganiser, familyIds } = await openActivity(ctx, id);
  const query = allRegistrations(ctx.db).where('activityId', '=', id).orderBy('activityRegistrations.id');
  const all = await describeRegistrations(ctx, familyIds, query);
  if (isOrganiser) return all;

  const own = all.filter(({ participantId }) => familyIds.includes(participantId));
  if (!own.some(({ state }) => state === 'registered')) return own;
  return all.map((registration) => (own.includes(registration) ? registration : participantName.parse(registration)));
}

export async function register(ctx: Context, input: Checked<typeof calls.register>): Promise<Described> {
  // The members' area signs people up too, but only those whose tenants give them activities.
  if (!hasModule(ctx.actor.modules ?? null, 'mfe-activities')) throw forbidden({ code: 'moduleNotGiven' });
  const opened = await openActivity(ctx, input.id);
  const personId = input.participantId ?? opened.familyIds[0];
  if (personId === undefined) throw invalid({ code: 'required', field: 'participantId' });
  const [registration] = await signUp(ctx, opened, [personId], input.comment);
  return registration as Described;
}

export async function addParticipants(
  ctx: Context,
  { id, participantIds }: Checked<typeof calls.addParticipants>,
): Promise<Described[]> {
  return signUp(ctx, await openAsOrganiser(ctx, id), [...new Set(participantIds)]);
}

/** Registers those who are not registered yet, and returns everyone's registration. */
async function signUp(
  ctx: Context,
  opened: OpenActivity,
  personIds: readonly number[],
  comment?: string | null,
): Promise<Described[]> {
  const { activity, isOrganiser, familyIds } = opened;
  if (!isOrganiser && personIds.some((id) => !familyIds.includes(id))) throw forbidden();
  const theirs = allRegistrations(ctx.db).where('activityId', '=', activity.id).where('personId', 'in', personIds);
  const known = new Set((await theirs.select('personId').execute()).map(({ personId }) => personId));
  const newcomers = personIds.filter((id) => !known.has(id));

  if (newcomers.length > 0) {
    await assertAdmitted(ctx, opened, newcomers);
    const free = freePlaces(activity, await registeredCount(ctx.db, activity.id));
    if (free < newcomers.length && !activity.hasReserveList) throw conflict({ code: 'noPlaces', params: { free } });
    for (const [index, personId] of newcomers.entries()) {
      await registrations.insert(ctx, {
        teamId: activity.teamId,
        activityId: activity.id,
        personId,
        state: index < free ? 'registered' : 'reserve',
        comment: comment || null,
        registeredAt: ctx.now.toISOString(),
      });
    }
  }
  return describeRegistrations(ctx, familyIds, theirs.orderBy('activityRegistrations.id'));
}

async function assertAdmitted(ctx: Context, opened: OpenActivity, personIds: readonly number[]): Promise<void> {
  const { activity, isOrganiser, familyIds } = opened;
  const found = await ctx.db
    .selectFrom(['people', 'activities'])
    .select(['people.id', 'people.teamId', IS_IN_SCOPE.as('isInScope')])
    .where('activities.id', '=', activity.id)
    .where('people.id', 'in', personIds)
    .execute();
  // Visitors sign up themselves: an organiser does not reach into another team.
  const reached = found.filter(({ id, teamId }) => teamId === activity.teamId || familyIds.includes(id));
  if (reached.length < personIds.length) throw notFound('participantId');
  const isOffered = isOrganiser || activity.showInApp;
  if (reached.some(({ isInScope }) => !isInScope || !isOffered)) throw forbidden({ code: 'outsideScope' });
  if (activity.isCancelled) throw conflict({ code: 'activityCancelled' });
  assertInTime(ctx, opened);
}

function assertInTime(ctx: Context, { activity, isOrganiser }: OpenActivity): void {
  if (!isOrganiser && isPastDeadline(activity, ctx.now)) throw conflict({ code: 'deadlinePassed' });
}

export async function changeComment(
  ctx: Context,
  { id, registrationId, comment }: Checked<typeof calls.updateRegistration>,
): Promise<Described> {
  const opened = await openActivity(ctx, id);
  for (const participant of await participantsIn(ctx, opened, [registrationId])) {
    assertInTime(ctx, opened);
    await registrations.update(ctx, participant, { comment: comment || null });
  }
  const [registration] = await describeByIds(ctx, opened.familyIds, [registrationId]);
  return registration as Described;
}

export async function removeParticipants(
  ctx: Context,
  { id, registrationIds }: Checked<typeof calls.removeParticipants>,
): Promise<void> {
  const opened = await openActivity(ctx, id);
  const participants = await participantsIn(ctx, opened, registrationIds);
  assertInTime(ctx, opened);
  for (const participant of participants) {
    if (isApproved(participant)) throw conflict({ code: 'hoursAreApproved', params: { name: participant.name } });
    await registrations.remove(ctx, participant);
  }
  await promoteReserves(ctx, opened.activity);
}
