import { type ClubInSeason, type householdSummary, settingOf, type TransitionState } from '@ajour/shared-domain/clubs';
import { ageOn, dateIn } from '@ajour/shared-domain/dates';
import { percentage } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { byName } from '#platform/lists';
import { findClosing } from '../seasons/closed-seasons';
import { getClubSeason } from '../seasons/club-season';
import { loadHouseholds } from './households';
import { transitionReadiness } from './settlement';

export async function seasonSummary(ctx: Context, input: ClubInSeason): Promise<z.output<typeof householdSummary>[]> {
  const { team, club, season } = await getClubSeason(ctx, input);
  const households = await loadHouseholds(ctx.db, club.id, season);
  return byName(
    households.map(({ members: [{ person }, spouse], target, paid, rule, available, transfers, transferred }) => ({
      personId: person.id,
      name: person.displayName,
      displayName: spouse ? `${person.displayName} & ${spouse.person.firstName}` : person.displayName,
      age: ageOn(team.today, person.birthDate),
      spouseId: spouse?.personId ?? null,
      spouseFirstName: spouse?.person.firstName ?? null,
      totalTargetAmount: target,
      totalTransactionsSum: paid,
      status: percentage(paid, target),
      setting: settingOf(rule),
      availableForTransfer: available,
      isTransitionDone: transfers.length > 0,
      transferredAmount: transferred,
    })),
  );
}

export async function stateOfTransition(ctx: Context, input: ClubInSeason): Promise<TransitionState> {
  const scope = await getClubSeason(ctx, input);
  const { next, missing } = await transitionReadiness(ctx.db, scope);
  const closing = await findClosing(ctx.db, input.clubId, input.clubSeasonId);
  return {
    missing: closing ? [] : missing,
    nextSeasonName: next?.name ?? null,
    closedDate: closing ? dateIn(scope.team.timeZone, new Date(closing.closedAt)) : null,
  };
}
