import type { Checked } from '@ajour/shared-domain/api';
import {
  CALCULATION_MODE,
  type clubOverview,
  type clubStatus,
  dueOn,
  type getClubProgress,
  type getClubStatus,
  type memberStatus,
  type Standing,
  score,
} from '@ajour/shared-domain/clubs';
import { addDays, ageOn, type IsoDate, lastDayOfPreviousMonth } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Money, sum, ZERO } from '@ajour/shared-domain/money';
import { sortKey } from '@ajour/shared-domain/text';
import type * as z from 'zod';
import type { Context, Team } from '../calls/context';
import { clubs, clubsOf } from '../organizations/clubs';
import { type ClubAccount, clubStandings } from './accounts';
import { seasonMilestones } from './closed-seasons';
import { type Season, seasons } from './seasons';

type Query = Checked<typeof getClubStatus>;
type Standings = (ClubAccount & Standing)[];

interface Report {
  team: Team;
  season: Season;
  asOf: IsoDate;
  standingsOn(date: IsoDate): Promise<Standings>;
}

async function openReport(ctx: Context, { clubId, clubSeasonId, asOf }: Query): Promise<Report> {
  const team = await ctx.team((await clubs.get(ctx, clubId, 'clubId')).teamId);
  const season = await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
  const standingsOn = async (date: IsoDate): Promise<Standings> =>
    (await clubStandings(ctx.db, [clubId], season, date)).get(clubId) ?? [];
  return { team, season, asOf: asOf ?? team.today, standingsOn };
}

export async function memberStatusReport(ctx: Context, query: Query): Promise<z.output<typeof memberStatus>[]> {
  const { team, season, asOf, standingsOn } = await openReport(ctx, query);
  const standings = await standingsOn(asOf);
  const monthBefore = lastDayOfPreviousMonth(asOf);
  const earlier = monthBefore < season.startDateLocal ? undefined : await standingsOn(monthBefore);
  const wasOnTrack = new Set(earlier?.filter(({ isOnTrack }) => isOnTrack).map(({ personId }) => personId));
  const names = new Map(standings.map(({ personId, person }) => [personId, person.displayName]));

  return standings
    .map(({ person, ...standing }) => ({
      ...standing,
      order: sortKey(person.displayName),
      externalId: person.externalId,
      name: person.displayName,
      age: ageOn(team.today, person.birthDate),
      spouseId: person.spouseId,
      householdWith: names.get(standing.partnerId ?? 0) ?? null,
      targetAmount: standing.target,
      transactionAmount: standing.paid,
      householdTargetAmount: standing.householdTarget,
      householdTransactionAmount: standing.householdPaid,
      dueAmount: standing.due,
      previousMonthOnTrack: earlier ? wasOnTrack.has(standing.personId) : null,
      isCountedInAksjon: standing.isCounted,
      isCurrentMember: person.clubId === standing.clubId,
    }))
    .sort((one, other) => (one.order < other.order ? -1 : Number(one.order > other.order)));
}

function summarise(standings: Standings, season: Season, asOf: IsoDate): z.output<typeof clubStatus> {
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
    totalDue: dueOn(asOf, totalTarget, seasonMilestones(season)),
  };
}

export async function clubStatusReport(ctx: Context, query: Query): Promise<z.output<typeof clubStatus>> {
  const { season, asOf, standingsOn } = await openReport(ctx, query);
  return summarise(await standingsOn(asOf), season, asOf);
}

export async function clubProgress(ctx: Context, query: Query): Promise<z.output<typeof getClubProgress.output>> {
  const { season, asOf, standingsOn } = await openReport(ctx, query);
  const { totalTarget } = summarise(await standingsOn(asOf), season, asOf);
  const days = await ctx.db
    .selectFrom('clubTransactions')
    .select(({ fn }) => ['date', fn.sum<Money>('amount').as('amount')])
    .where('clubId', '=', query.clubId)
    .where((where) => where.between('date', season.startDateLocal, season.endDateLocal))
    .where('date', '<=', asOf)
    .groupBy('date')
    .orderBy('date')
    .execute();

  let running = ZERO;
  const milestones = seasonMilestones(season);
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
  const standings = await clubStandings(
    ctx.db,
    active.map(({ id }) => id),
    season,
    team.today,
  );
  const pending = await ctx.db
    .selectFrom('clubProposals')
    .select(({ fn }) => ['clubId', fn.countAll<number>().as('count')])
    .where((where) => where.and({ teamId: team.id, clubSeasonId }))
    .where('status', 'in', [TARGET_STATUS.Pending, TARGET_STATUS.AwaitsParentApproval])
    .groupBy('clubId')
    .execute();

  return active.map((club) => ({
    ...summarise(standings.get(club.id) ?? [], season, team.today),
    clubId: club.id,
    clubName: club.name,
    pendingProposals: pending.find(({ clubId }) => clubId === club.id)?.count ?? 0,
  }));
}
