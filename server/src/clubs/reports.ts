import type { Checked } from '@ajour/shared-domain/api';
import {
  CALCULATION_MODE,
  type clubStatus,
  dueOn,
  type getClubStatus,
  type Milestone,
  type memberStatus,
  type Standing,
  score,
} from '@ajour/shared-domain/clubs';
import { ageOn, type IsoDate, lastDayOfPreviousMonth } from '@ajour/shared-domain/dates';
import { sum } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '../calls/context';
import { byName } from '../lists/sorted-by';
import { withPeople } from './accounts';
import { type BookAccount, type ClubBook, loadClubBook } from './club-books';
import { type ClubSeason, getClubSeason } from './club-season';

type Query = Checked<typeof getClubStatus>;
type Standings = (BookAccount & Standing)[];

interface Report extends ClubSeason {
  asOf: IsoDate;
  loadBook(...dates: IsoDate[]): Promise<ClubBook>;
}

export async function openReport(ctx: Context, { asOf, ...inSeason }: Query): Promise<Report> {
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

export function summarise(standings: Standings, milestones: Milestone[], asOf: IsoDate): z.output<typeof clubStatus> {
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
