import { addDays, firstDayOfMonth, type IsoDate, wallClockIn } from '@ajour/shared-domain/dates';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import { FRESH_DAYS, REMINDER_KINDS, type ReminderKind } from '@ajour/shared-domain/reminders';
import { type Place, paymentsInThrough } from '#core/banking';
import { type Ledger, ledgerNamed } from '#core/ledger';
import { lastTold } from '#core/notify';
import type { Chore, Context, Team } from '#platform/calls';
import { openLedger, type Settings, settingsOf } from '../settings';
import { eachInTurn, speakingFor } from '../team-chores';
import { findOwing, type Owing, placesIn, queueCheck, type Scope } from './owing';
import { remind } from './send';

/** In the team's time zone, so that no phone rings at night. */
const HOURS = { from: '09:00', to: '20:00' };
/** Someone who was reminded, or told of their proposal, this recently is left in peace. */
const QUIET_DAYS = 7;

/** One month's reminders of one kind, in one club or in the church. */
interface Round extends Place {
  name: string;
  kind: ReminderKind;
  /** The day that the imports reach. Null while they are too old to judge anyone by. */
  freshThrough: IsoDate | null;
}

const isHeldUp = ({ kind, freshThrough }: Round): boolean => kind === 'behind' && freshThrough === null;

/** The rounds whose day has come this month, and that no server has sent. */
async function openRounds(ctx: Context, team: Team, ledger: Ledger, settings: Settings): Promise<Round[]> {
  if (Number(team.today.slice(8)) < settings.dayOfMonth) return [];
  const kinds = REMINDER_KINDS.filter((kind) =>
    kind === 'behind' ? settings.remindsBehind : settings.remindsNotAccepted,
  );
  const sent = await ctx.db
    .selectFrom('reminderRounds')
    .select(['clubId', 'kind'])
    .where((where) => where.and({ teamId: team.id, month: firstDayOfMonth(team.today) }))
    .execute();

  const rounds: Round[] = [];
  for (const place of await placesIn(ctx.db, team, ledger))
    for (const kind of kinds) {
      if (sent.some((round) => round.clubId === place.clubId && round.kind === kind)) continue;
      const through = await paymentsInThrough(ctx, team, place);
      rounds.push({
        ...place,
        kind,
        freshThrough: through && through >= addDays(team.today, -FRESH_DAYS) ? through : null,
      });
    }
  return rounds;
}

/** Passes over anyone who may be in the right: what fell due after the imports end may have been paid on time. */
async function surelyBehind(
  ctx: Context,
  { team, ledger, clubId }: Scope,
  round: Round,
): Promise<(one: Owing) => boolean> {
  const dayAfter = addDays(round.freshThrough ?? team.today, 1);
  const then = await ledger.figures(ctx.db, { ...team, today: dayAfter }, clubId);
  const mayHavePaid = await queueCheck(ctx, team, [round]);
  return (one) => (then.get(one.person.id)?.amountDue ?? 0) > 0 && !mayHavePaid(one);
}

async function sendRound(ctx: Context, teamId: number, round: Round): Promise<void> {
  const team = await ctx.team(teamId);
  const { kind, clubId } = round;
  const claimed = await ctx.db
    .insertInto('reminderRounds')
    .values({ teamId, clubId, kind, month: firstDayOfMonth(team.today) })
    .onConflict((taken) => taken.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return;

  const ledger = ledgerNamed(ctx, round.ledger);
  const scope = { team, ledger, kind, clubId: clubId ?? undefined };
  const { owing, figures } = await findOwing(ctx, scope);
  const isLongAgo = (day: IsoDate | null | undefined): boolean => !day || day <= addDays(team.today, -QUIET_DAYS);
  const personIds = owing.map(({ person }) => person.id);
  const announced = await lastTold(ctx, team, { kind: 'proposal', visibleTo: ledger.permission }, personIds);
  const isDue =
    kind === 'behind' ? await surelyBehind(ctx, scope, round) : (one: Owing) => isLongAgo(announced.get(one.person.id));
  await remind(
    ctx,
    scope,
    owing.filter((one) => isLongAgo(one.lastReminded) && isDue(one)),
    figures,
  );
}

export const sendScheduledReminders: Chore = {
  name: 'Scheduled reminders',
  everyMs: 60_000,
  async run(services, signal) {
    const schedules = await services.store.read
      .selectFrom('reminderSettings')
      .innerJoin('teams', 'teams.id', 'reminderSettings.teamId')
      .selectAll('reminderSettings')
      .where('teams.isArchived', '=', 0)
      .where((where) => where.or({ remindsBehind: 1, remindsNotAccepted: 1 }))
      .execute();
    await eachInTurn(services, signal, schedules, async (ctx, schedule) => {
      const team = await ctx.team(schedule.teamId);
      const time = wallClockIn(team.timeZone, ctx.now).slice(11);
      if (time < HOURS.from || time >= HOURS.to) return;
      for (const round of await openRounds(ctx, team, ledgerNamed(ctx, schedule.ledger), schedule))
        if (!isHeldUp(round))
          await (await speakingFor(ctx, team.id)).write((writing) => sendRound(writing, team.id, round));
    });
  },
};

export async function describeSchedule(
  ctx: Context,
  input: { ledger: LedgerName },
): Promise<Settings & { waitingForImport: string[] }> {
  const { team, ledger } = await openLedger(ctx, input.ledger);
  const settings = await settingsOf(ctx.db, team.id, ledger.name);
  const rounds = await openRounds(ctx, team, ledger, settings);
  return { ...settings, waitingForImport: rounds.filter(isHeldUp).map(({ name }) => name) };
}
