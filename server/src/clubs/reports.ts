import type { Checked } from '@ajour/shared-domain/api';
import {
  CALCULATION_MODE,
  type clubOverview,
  type clubStatus,
  dueOn,
  type getClubProgress,
  type getClubStatus,
  type Milestone,
  type memberStatus,
  type Standing,
  score,
} from '@ajour/shared-domain/clubs';
import { addDays, ageOn, type IsoDate, lastDayOfPreviousMonth } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Money, sum, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '../calls/context';
import { notFound } from '../calls/refusal';
import { clubsOf } from '../organizations/clubs';
import { type ClubAccount, clubStandings } from './accounts';
import { byName } from './by-name';
import { loadMilestones } from './closed-seasons';
import { type ClubSeason, getClubSeason } from './club-season';
import { seasons } from './seasons';

type Query = Checked<typeof getClubStatus>;
type Standings = (ClubAccount & Standing)[];

interface Report extends ClubSeason {
  asOf: IsoDate;
  standingsOn(date: IsoDate): Promise<Standings>;
  milestones(): Promise<Milestone[]>;
}

async function openReport(ctx: Context, { asOf, ...inSeason }: Query): Promise<Report> {
  const scope = await getClubSeason(ctx, inSeason);
  const { club, season, team } = scope;
  return {
    ...scope,
    asOf: asOf ?? team.today,
    standingsOn: async (date) => (await clubStandings(ctx.db, [club.id], season, date)).get(club.id) ?? [],
    milestones: async () => (await loadMilestones(ctx.db, [club.id], season)).of(club.id),
  };
}

export async function memberStatusReport(ctx: Context, query: Query): Promise<z.output<typeof memberStatus>[]> {
  const { team, season, asOf, standingsOn } = await openReport(ctx, query);
  const standings = await standingsOn(asOf);
  const monthBefore = lastDayOfPreviousMonth(asOf);
  const earlier = monthBefore < season.startDateLocal ? undefined : await standingsOn(monthBefore);
  const wasOnTrack = new Set(earlier?.filter(({ isOnTrack }) => isOnTrack).map(({ personId }) => personId));
  const names = new Map(standings.map(({ personId, person }) => [personId, person.displayName]));

  return byName(
    standings.map(({ person, ...standing }) => ({
      ...standing,
      externalId: person.externalId,
      name: person.displayName,
      age: ageOn(team.today, person.birthDate),
      spouseId: person.spouseId,
      householdWith: names.get(standing.partnerId ?? 0) ?? null,
      targetAmount: standing.target,
      transactionAmount: standing.paid,
      carriedInAmount: standing.carriedIn,
      householdTargetAmount: standing.householdTarget,
      householdTransactionAmount: standing.householdPaid,
      dueAmount: standing.due,
      previousMonthOnTrack: earlier ? wasOnTrack.has(standing.personId) : null,
      isCountedInAksjon: standing.isCounted,
      isCurrentMember: person.clubId === standing.clubId,
    })),
  );
}

function summarise(standings: Standings, milestones: Milestone[], asOf: IsoDate): z.output<typeof clubStatus> {
  const counted = standings.filter(({ isCounted }) => isCounted);
  const totalTarget = sum(standings.map(({ target }) => target));
  return {
    status: score(standings, CALCULATION_MODE.cutAt100),
    onTrackShare: score(standings, CALCULATION_MODE.shareOnTrack),
    counted: counted.length,
    onTrack: counted.filter(({ isOnTrack }) => isOnTrack).length,
    members: standings.length,
    totalTarget,
    totalPaid: sum(standings.map(({ paid }) => paid)),
    totalCarriedIn: sum(standings.map(({ carriedIn }) => carriedIn)),
    totalDue: dueOn(asOf, totalTarget, milestones),
  };
}

export async function clubStatusReport(ctx: Context, query: Query): Promise<z.output<typeof clubStatus>> {
  const { asOf, standingsOn, milestones } = await openReport(ctx, query);
  return summarise(await standingsOn(asOf), await milestones(), asOf);
}

export async function clubProgress(
  ctx: Context,
  { personId, ...query }: Checked<typeof getClubProgress>,
): Promise<z.output<typeof getClubProgress.output>> {
  const { season, asOf, ...report } = await openReport(ctx, query);
  const standings = (await report.standingsOn(asOf)).filter(
    (standing) => !personId || standing.personId === personId || standing.partnerId === personId,
  );
  if (personId && standings.length === 0) throw notFound('personId');
  const milestones = await report.milestones();
  const { totalTarget, totalCarriedIn } = summarise(standings, milestones, asOf);
  const household = personId ? standings.map((standing) => standing.personId) : [];
  const days = await ctx.db
    .selectFrom('clubTransactions')
    .select(({ fn }) => ['date', fn.sum<Money>('amount').as('amount')])
    .where('clubId', '=', query.clubId)
    .$if(household.length > 0, (entries) => entries.where('personId', 'in', household))
    .where((where) => where.between('date', season.startDateLocal, season.endDateLocal))
    .where('date', '<=', asOf)
    .groupBy('date')
    .orderBy('date')
    .execute();
  if (totalCarriedIn > 0) days.unshift({ date: season.startDateLocal, amount: totalCarriedIn });

  let running = ZERO;
  return {
    paid: days.map(({ date, amount }) => {
      running = sum([running, amount]);
      return { date, amount: running };
    }),
    due: milestones
      .map(({ date }) => addDays(date, 1))
      .map((date) => ({ date, amount: dueOn(date, totalTarget, milestones) })),
  };
}

export async function clubsOverview(
  ctx: Context,
  { clubSeasonId }: { clubSeasonId: number },
): Promise<z.output<typeof clubOverview>[]> {
  const team = await ctx.currentTeam();
  const season = await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
  const active = (await clubsOf(ctx, { teamId: team.id })).filter((club) => !club.isArchived);
  if (active.length === 0) return [];
  const clubIds = active.map(({ id }) => id);
  const standings = await clubStandings(ctx.db, clubIds, season, team.today);
  const milestones = await loadMilestones(ctx.db, clubIds, season);
  const pending = await ctx.db
    .selectFrom('clubProposals')
    .select(({ fn }) => ['clubId', fn.countAll<number>().as('count')])
    .where((where) => where.and({ teamId: team.id, clubSeasonId }))
    .where('status', 'in', [TARGET_STATUS.Pending, TARGET_STATUS.AwaitsParentApproval])
    .groupBy('clubId')
    .execute();

  return active.map((club) => ({
    ...summarise(standings.get(club.id) ?? [], milestones.of(club.id), team.today),
    clubId: club.id,
    clubName: club.name,
    pendingProposals: pending.find(({ clubId }) => clubId === club.id)?.count ?? 0,
  }));
}
