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
import { AWAITING_ACCEPTANCE } from '@ajour/shared-domain/ledger';
import { type Money, sum, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '../calls/context';
import { notFound } from '../calls/refusal';
import { COUNT } from '../database/counting';
import { byName } from '../lists/sorted-by';
import { clubsOf } from '../organizations/clubs';
import { withPeople } from './accounts';
import { type BookAccount, type ClubBook, loadClubBook, loadClubBooks } from './club-books';
import { type ClubSeason, getClubSeason } from './club-season';
import { seasons } from './seasons';

type Query = Checked<typeof getClubStatus>;
type Standings = (BookAccount & Standing)[];

interface Report extends ClubSeason {
  asOf: IsoDate;
  loadBook(...dates: IsoDate[]): Promise<ClubBook>;
}

async function openReport(ctx: Context, { asOf, ...inSeason }: Query): Promise<Report> {
  const scope = await getClubSeason(ctx, inSeason);
  const { club, season, team } = scope;
  return {
    ...scope,
    asOf: asOf ?? team.today,
    loadBook: (...dates) => loadClubBook(ctx.db, club.id, season, dates),
  };
}

export async function memberStatusReport(ctx: Context, query: Query): Promise<z.output<typeof memberStatus>[]> {
  const { team, season, asOf, loadBook } = await openReport(ctx, query);
  const monthBefore = lastDayOfPreviousMonth(asOf);
  const book = await loadBook(monthBefore, asOf);
  const standings = await withPeople(ctx.db, book.on(asOf));
  const earlier = monthBefore < season.startDateLocal ? undefined : book.on(monthBefore);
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
  const { asOf, loadBook } = await openReport(ctx, query);
  const book = await loadBook(asOf);
  return summarise(book.on(asOf), book.milestones, asOf);
}

export async function clubProgress(
  ctx: Context,
  { personId, ...query }: Checked<typeof getClubProgress>,
): Promise<z.output<typeof getClubProgress.output>> {
  const { season, asOf, loadBook } = await openReport(ctx, query);
  const { milestones, on } = await loadBook(asOf);
  const standings = on(asOf).filter(
    (standing) => !personId || standing.personId === personId || standing.partnerId === personId,
  );
  if (personId && standings.length === 0) throw notFound('personId');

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
  const books = await loadClubBooks(ctx.db, clubIds, season, [team.today]);
  const pending = await ctx.db
    .selectFrom('clubProposals')
    .select(['clubId', COUNT])
    .where((where) => where.and({ teamId: team.id, clubSeasonId }))
    .where('status', 'in', AWAITING_ACCEPTANCE)
    .groupBy('clubId')
    .execute();

  return active.map((club) => {
    const { on, milestones } = books.get(club.id) as ClubBook;
    return {
      ...summarise(on(team.today), milestones, team.today),
      clubId: club.id,
      clubName: club.name,
      pendingProposals: pending.find(({ clubId }) => clubId === club.id)?.count ?? 0,
    };
  });
}
