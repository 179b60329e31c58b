import type { Checked } from '@ajour/shared-domain/api';
import {
  CALCULATION_MODE,
  type clubStatus,
  dueOn,
  type getClubStatus,
  type HouseholdStatus,
  type Milestone,
  type memberStatus,
  score,
} from '@ajour/shared-domain/clubs';
import { ageOn, type IsoDate, lastDayOfPreviousMonth } from '@ajour/shared-domain/dates';
import { sum } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { byName } from '#platform/lists';
import { type BookBalance, type ClubBook, loadClubBook } from '../figures/club-books';
import { withPeople } from '../figures/member-balances';
import { type ClubSeason, getClubSeason } from '../seasons/club-season';

type Query = Checked<typeof getClubStatus>;
type Standings = (BookBalance & HouseholdStatus)[];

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
  const statuses = await withPeople(ctx.db, book.on(asOf));
  const earlier = monthBefore < season.startDateLocal ? undefined : book.on(monthBefore);
  const wasOnTrack = new Set(earlier?.filter(({ isOnTrack }) => isOnTrack).map(({ personId }) => personId));
  const names = new Map(statuses.map(({ personId, person }) => [personId, person.displayName]));

  return byName(
    statuses.map(({ person, ...one }) => ({
      ...one,
      externalId: person.externalId,
      name: person.displayName,
      age: ageOn(team.today, person.birthDate),
      spouseId: person.spouseId,
      householdWith: names.get(one.partnerId ?? 0) ?? null,
      targetAmount: one.target,
      transactionAmount: one.paid,
      carriedInAmount: one.carriedIn,
      householdTargetAmount: one.householdTarget,
      householdTransactionAmount: one.householdPaid,
      dueAmount: one.due,
      previousMonthOnTrack: earlier ? wasOnTrack.has(one.personId) : null,
      isCountedInAksjon: one.isCounted,
    })),
  );
}

export function summarise(statuses: Standings, milestones: Milestone[], asOf: IsoDate): z.output<typeof clubStatus> {
  const counted = statuses.filter(({ isCounted }) => isCounted);
  const totalTarget = sum(statuses.map(({ target }) => target));
  return {
    status: score(statuses, CALCULATION_MODE.cutAt100),
    onTrackShare: score(statuses, CALCULATION_MODE.shareOnTrack),
    counted: counted.length,
    onTrack: counted.filter(({ isOnTrack }) => isOnTrack).length,
    members: statuses.length,
    totalTarget,
    totalPaid: sum(statuses.map(({ paid }) => paid)),
    totalCarriedIn: sum(statuses.map(({ carriedIn }) => carriedIn)),
    totalDue: dueOn(asOf, totalTarget, milestones),
  };
}

export async function clubStatusReport(ctx: Context, query: Query): Promise<z.output<typeof clubStatus>> {
  const { asOf, loadBook } = await openReport(ctx, query);
  const book = await loadBook(asOf);
  return summarise(book.on(asOf), book.milestones, asOf);
}
