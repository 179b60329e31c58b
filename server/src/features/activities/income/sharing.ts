import { workValue } from '@ajour/shared-domain/activities';
import type { Checked } from '@ajour/shared-domain/api';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { type Money, subtract, sum, toAmount, ZERO } from '@ajour/shared-domain/money';
import {
  type getIncomeSharing,
  type incomeSharing,
  shareAmong,
  type shareIncome,
} from '@ajour/shared-domain/month-end';
import type * as z from 'zod';
import { getIncome, setSharing } from '#core/banking';
import { allLedgers, type Entry, type Ledger, ledgersOf } from '#core/ledger';
import { audit, type Context } from '#platform/calls';
import { isAmong, type Row } from '#platform/database';
import { conflict, forbidden, invalid } from '#platform/refusals';
import { activities, firstDayOf } from '../activity-records';
import { credit } from '../hours/booking';
import type { Participant } from '../registrations/participants';
import { approvedOn, creditable } from './workers';

// The payment stays other income, so the money counts once. The shares are work, which counts only in people's status.

type Activity = Row<'activities'>;
type Income = Row<'otherIncome'>;

const ACTIVITIES_OFFERED = 100;

function sharesOf(
  { amount, kept, sharedBy }: Pick<Income, 'amount' | 'kept' | 'sharedBy'>,
  workers: readonly Participant[],
): Money[] {
  return shareAmong(subtract(amount, kept ?? ZERO), sharedBy ?? 'hours', workers);
}

function paymentsFor({ db }: Context, activityId: number): Promise<Income[]> {
  return db.selectFrom('otherIncome').selectAll().where('activityId', '=', activityId).execute();
}

async function creditsOn(
  ctx: Context,
  activityId: number,
): Promise<(Pick<Entry, 'id' | 'personId' | 'amount'> & { ledger: Ledger })[]> {
  const credits = [];
  for (const ledger of allLedgers(ctx))
    for (const entry of await ledger
      .entries(ctx.db)
      .select(['id', 'personId', 'amount'])
      .where('activityId', '=', activityId)
      .execute())
      credits.push({ ...entry, ledger });
  return credits;
}

/** The activity, if the caller also has the ledger that its hours are credited in. */
async function getWorkDay(ctx: Context, teamId: number, id: number): Promise<Activity> {
  const activity = await activities.getIn(ctx, teamId, id, 'activityId');
  if (activity.ledger !== 'none' && !ledgersOf(ctx, teamId).includes(activity.ledger))
    throw forbidden({ code: 'ledgerRoleNeeded', field: 'activityId' });
  return activity;
}

/** Replaces the activity's entries with its payments' shares, or with the hours' value if it has no payment. */
async function creditAnew(ctx: Context, activity: Activity): Promise<void> {
  const { timeZone } = await ctx.team(activity.teamId);
  const approved = await approvedOn(ctx, activity.id);
  const payments = await paymentsFor(ctx, activity.id);
  const ledger = payments[0]?.ledger;
  const workers = ledger ? creditable(ctx, activity, ledger, approved) : approved;
  const shares = payments.map((payment) => sharesOf(payment, workers));
  for (const entry of await creditsOn(ctx, activity.id)) await entry.ledger.removeEntry(ctx, entry.id);
  for (const [at, worker] of workers.entries()) {
    const amount = ledger
      ? sum(shares.map((each) => each[at] ?? ZERO))
      : workValue(worker.minutes, activity.hourlyRate ?? ZERO);
    await credit(ctx, { ...activity, timeZone, ledger: ledger ?? activity.ledger }, worker, amount);
  }
}

async function restate(
  ctx: Context,
  before: Income,
  activity: Activity,
  after: Pick<Income, 'activityId' | 'sharedBy' | 'kept'>,
): Promise<void> {
  const { id: recordId, teamId, ledger, activityId, sharedBy, kept } = before;
  await setSharing(ctx.db, before, after);
  await creditAnew(ctx, activity);
  await audit(ctx, {
    record: 'otherIncome',
    recordId,
    action: 'update',
    visibleTo: LEDGER_PERMISSION[ledger],
    teamId,
    before: { activityId, sharedBy, kept },
    after,
  });
}

export async function share(ctx: Context, input: Checked<typeof shareIncome>): Promise<void> {
  const income = await getIncome(ctx, input.id);
  const activity = await getWorkDay(ctx, income.teamId, input.activityId);
  const sharing = { activityId: activity.id, sharedBy: input.sharedBy, kept: input.kept ?? ZERO };
  if (income.activityId) throw conflict({ code: 'incomeShared' });
  if (sharing.kept >= income.amount)
    throw invalid({ code: 'nothingToShare', field: 'kept', params: { amount: toAmount(income.amount) } });
  if ((await paymentsFor(ctx, activity.id)).some(({ ledger }) => ledger !== income.ledger))
    throw conflict({ code: 'sharedInOtherLedger', field: 'activityId' });
  const workers = creditable(ctx, activity, income.ledger, await approvedOn(ctx, activity.id));
  if (workers.length === 0) throw conflict({ code: 'nobodyToShareWith', field: 'activityId' });
  const shares = sharesOf({ ...income, ...sharing }, workers);
  const { shown } = input;
  if (
    shown &&
    (shown.length !== workers.length ||
      shown.some(({ personId, amount }, at) => personId !== workers[at]?.personId || amount !== shares[at]))
  )
    throw conflict({ code: 'staleVersion' });
  await restate(ctx, income, activity, sharing);
}

export async function unshare(ctx: Context, { id }: { id: number }): Promise<void> {
  const income = await getIncome(ctx, id);
  if (!income.activityId) return;
  await restate(ctx, income, await getWorkDay(ctx, income.teamId, income.activityId), {
    activityId: null,
    sharedBy: null,
    kept: null,
  });
}

export async function sharingOf(
  ctx: Context,
  input: Checked<typeof getIncomeSharing>,
): Promise<z.output<typeof incomeSharing>> {
  const { db } = ctx;
  const income = await getIncome(ctx, input.id);
  const { teamId, activityId, sharedBy, kept, ledger } = income;
  const { timeZone } = await ctx.team(teamId);
  const worked = db
    .selectFrom('activityRegistrations')
    .select('activityId')
    .where('teamId', '=', teamId)
    .where('hoursState', 'in', ['approved', 'counted']);
  const offered = await db
    .selectFrom('activities')
    .selectAll()
    .where('id', 'in', activityId ? [activityId] : worked)
    .$if(!activityId, (query) => query.where(isAmong(db, 'ledger', ['none', ...ledgersOf(ctx, teamId)])))
    .orderBy('startsAt', 'desc')
    .limit(ACTIVITIES_OFFERED)
    .execute();
  const activity = offered.find(({ id }) => id === (activityId ?? input.activityId));
  const approved = activity ? await approvedOn(ctx, activity.id) : [];
  const workers = activity ? creditable(ctx, activity, ledger, approved) : [];
  const credits = activity ? await creditsOn(ctx, activity.id) : [];
  return {
    ...income,
    shared: activityId && sharedBy ? { activityId, sharedBy, kept: kept ?? ZERO } : null,
    activities: offered.map((one) => ({ ...one, date: firstDayOf({ ...one, timeZone }) })),
    workers: workers.map((worker) => ({
      ...worker,
      credited: credits.find(({ personId }) => personId === worker.personId)?.amount ?? ZERO,
    })),
    leftOut: approved
      .filter((one) => !workers.includes(one))
      .map(({ personId, ownTeamId, name }) => ({
        personId: ownTeamId === teamId ? personId : null,
        displayName: name,
      })),
  };
}
