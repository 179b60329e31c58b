import {
  ACTIVITY_LEDGER_PERMISSION,
  type createActivity,
  isApproved,
  type updateActivity,
} from '@ajour/shared-domain/activities';
import type { Checked, Problem } from '@ajour/shared-domain/api';
import { dateIn } from '@ajour/shared-domain/dates';
import { clubs, personInReach } from '#core/directory';
import { audit, type Context, type Team } from '#platform/calls';
import { COUNT, counted, type Row } from '#platform/database';
import { conflict, forbidden, notFound, refuseAny } from '#platform/refusals';
import { activities, registrations } from './activity-records';
import { IS_IN_SCOPE } from './audience';
import { activityDetails, type Details } from './details';
import { openActivity } from './open-activity';
import { allRegistrations } from './registrations/describe-registrations';
import { promoteReserves, registeredCount } from './registrations/places';
import { DEFAULT_SETUP, type Setup, type SetupInput, setupValues } from './setup-values';

type Activity = Row<'activities'>;

export async function addActivity(ctx: Context, input: Checked<typeof createActivity>): Promise<Details> {
  const team = await (input.teamId ? ctx.team(input.teamId, 'teamId') : ctx.currentTeam());
  const setup = await checkedSetup(ctx, team, DEFAULT_SETUP, input);
  const created = { teamId: team.id, createdById: ctx.actor.personId, createdAt: ctx.now.toISOString() };
  const activity = await activities.insert(ctx, { ...setup, ...created });
  await auditRate(ctx, DEFAULT_SETUP, activity);
  return activityDetails(ctx, activity);
}

export async function changeActivity(ctx: Context, input: Checked<typeof updateActivity>): Promise<Details> {
  const { activity: before } = await openActivity(ctx, input.id);
  const team = await ctx.team(before.teamId);
  const setup = await checkedSetup(ctx, team, before, input);
  const after = await activities.update(ctx, before, { ...setup, version: input.version });
  // The checks read the changed row, and a refusal rolls it back.
  refuseAny(
    [
      ...(await capacityProblems(ctx, after)),
      ...(await scopeProblems(ctx, before, after)),
      ...(await approvalProblems(ctx, team, before, after)),
    ],
    conflict,
  );
  await auditRate(ctx, before, after);
  await promoteReserves(ctx, after);
  return activityDetails(ctx, after);
}

export async function removeActivity(ctx: Context, { id }: { id: number }): Promise<void> {
  const { activity } = await openActivity(ctx, id);
  await ctx.team(activity.teamId);
  const all = await registrationsOf(ctx, id);
  const approved = all.filter(isApproved).length;
  if (approved > 0) throw conflict({ code: 'activityHasHours', params: { approved } });
  for (const registration of all) await registrations.remove(ctx, registration);
  await activities.remove(ctx, activity);
}

function registrationsOf(ctx: Context, activityId: number): Promise<Row<'activityRegistrations'>[]> {
  return ctx.db.selectFrom('activityRegistrations').selectAll().where('activityId', '=', activityId).execute();
}

function isRepriced(before: Setup, after: Setup): boolean {
  return before.ledger !== after.ledger || before.hourlyRate !== after.hourlyRate;
}

async function checkedSetup(ctx: Context, team: Team, before: Setup, input: SetupInput): Promise<Setup> {
  const { clubId, responsibleMember } = input;
  if (clubId) await clubs.getIn(ctx, team.id, clubId, 'clubId');
  if (responsibleMember && responsibleMember !== before.responsibleId) {
    const person = await personInReach(ctx, responsibleMember, 'responsibleMember');
    if (person.teamId !== team.id) throw notFound('responsibleMember');
  }
  const after = setupValues(team.timeZone, before, input);
  const holdsLedgers = [before, after].every(({ ledger }) => ctx.can(ACTIVITY_LEDGER_PERMISSION[ledger], team.id));
  if (isRepriced(before, after) && !holdsLedgers) throw forbidden({ code: 'ledgerRoleNeeded', field: 'ledger' });
  return after;
}

async function capacityProblems(ctx: Context, { id, capacity }: Activity): Promise<Problem[]> {
  const registered = await registeredCount(ctx.db, id);
  if (capacity === null || capacity >= registered) return [];
  return [{ code: 'capacityBelowRegistered', field: 'neededNumberOfParticipants', params: { registered } }];
}

async function scopeProblems(ctx: Context, before: Activity, after: Activity): Promise<Problem[]> {
  if (before.registrationScope === after.registrationScope && before.clubId === after.clubId) return [];
  const people = await counted(
    allRegistrations(ctx.db)
      .select(COUNT)
      .where('activityId', '=', after.id)
      .where((where) => where.not(IS_IN_SCOPE)),
  );
  return people > 0 ? [{ code: 'registeredOutsideScope', field: 'registrationScope', params: { people } }] : [];
}

/** What the booked entries were made from stays as it is. The time of day is not among that. */
async function approvalProblems(ctx: Context, team: Team, before: Activity, after: Activity): Promise<Problem[]> {
  const dayOf = (instant: string): string => dateIn(team.timeZone, new Date(instant));
  const changes = {
    startDateTimeLocal: dayOf(before.startsAt) !== dayOf(after.startsAt),
    endDateTimeLocal: dayOf(before.endsAt) !== dayOf(after.endsAt),
    ledger: before.ledger !== after.ledger,
    hourlyRate: before.hourlyRate !== after.hourlyRate,
  };
  const approved = (await registrationsOf(ctx, after.id)).filter(isApproved).length;
  return Object.entries(changes)
    .filter(([, isChanged]) => isChanged && approved > 0)
    .map(([field]) => ({ code: 'frozenByApprovals', field, params: { approved } }));
}

async function auditRate(ctx: Context, before: Setup, after: Activity): Promise<void> {
  if (!isRepriced(before, after) || after.ledger === 'none') return;
  await audit(ctx, {
    record: 'activities',
    recordId: after.id,
    action: 'update',
    visibleTo: ACTIVITY_LEDGER_PERMISSION[after.ledger],
    teamId: after.teamId,
    before: { hourlyRate: before.ledger === after.ledger ? before.hourlyRate : null },
    after: { hourlyRate: after.hourlyRate },
  });
}
