import type { Checked } from '@ajour/shared-domain/api';
import type { getClubStatus, memberStatus } from '@ajour/shared-domain/clubs';
import { ageOn, type IsoDate, lastDayOfPreviousMonth } from '@ajour/shared-domain/dates';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { byName } from '#platform/lists';
import { peopleOf } from '../figures/member-balances';
import { statusesOn } from '../figures/statuses';
import { type ClubSummary, withSummaries } from '../figures/summaries';
import { type ClubSeason, getClubSeason } from '../seasons/club-season';

type Query = Checked<typeof getClubStatus>;

export async function openReport(ctx: Context, { asOf, ...inSeason }: Query): Promise<ClubSeason & { asOf: IsoDate }> {
  const scope = await getClubSeason(ctx, inSeason);
  return { ...scope, asOf: asOf ?? scope.team.today };
}

export async function memberStatusReport(ctx: Context, query: Query): Promise<z.output<typeof memberStatus>[]> {
  const { team, club, season, asOf } = await openReport(ctx, query);
  const monthBefore = lastDayOfPreviousMonth(asOf);
  const dates = monthBefore < season.startDateLocal ? [asOf] : [asOf, monthBefore];
  const [latest = [], earlier] = await statusesOn(ctx, club.id, season, dates);
  const people = await peopleOf(ctx.db, latest);
  const wasOnTrack = new Set(earlier?.filter(({ isOnTrack }) => isOnTrack).map(({ personId }) => personId));

  const rows = latest.map((one) => {
    const person = people.get(one.personId);
    return (
      person && {
        personId: one.personId,
        externalId: person.externalId,
        name: person.displayName,
        age: ageOn(team.today, person.birthDate),
        spouseId: person.spouseId,
        householdWithId: one.partnerId,
        householdWith: people.get(one.partnerId ?? 0)?.displayName ?? null,
        targetAmount: one.target,
        transactionAmount: one.paid,
        carriedInAmount: one.carriedIn,
        householdTargetAmount: one.householdTarget,
        householdTransactionAmount: one.householdPaid,
        dueAmount: one.due,
        status: one.status,
        isOnTrack: one.isOnTrack,
        previousMonthOnTrack: earlier ? wasOnTrack.has(one.personId) : null,
        isCountedInAksjon: one.isCounted,
        isExcluded: one.isExcluded,
        isCurrentMember: one.isCurrentMember,
      }
    );
  });
  return byName(rows.filter((row) => row !== undefined));
}

export async function clubStatusReport(ctx: Context, query: Query): Promise<ClubSummary> {
  const { club, season, asOf } = await openReport(ctx, query);
  const [summary] = await withSummaries(ctx, season, [{ clubId: club.id, date: asOf }]);
  return summary as ClubSummary;
}
