import { useCall } from '@ajour/shared-auth';
import {
  type ClubInSeason,
  getClubSettings,
  getSeasonSummary,
  getTransitionState,
  type HouseholdSummary,
  listClubMemberSettings,
  type TransitionState,
} from '@ajour/shared-domain/clubs';
import type { Loading } from '@ajour/shared-ui';
import { type Draft, savedDraft } from './draft';

export interface Summary {
  households: HouseholdSummary[];
  state: TransitionState;
  saved: Draft;
}

/** All that the season summary shows, as one query. */
export function useSummary(inSeason: ClubInSeason | undefined): Loading<Summary> {
  const queries = [
    useCall(getSeasonSummary, inSeason),
    useCall(getTransitionState, inSeason),
    useCall(getClubSettings, inSeason),
    useCall(listClubMemberSettings, inSeason),
  ] as const;
  const [{ data: households }, { data: state }, { data: settings }, { data: overrides }] = queries;
  return {
    data: households &&
      state &&
      settings &&
      overrides && { households, state, saved: savedDraft(settings, overrides, households) },
    error: queries.find(({ error }) => error)?.error,
    refetch: () => Promise.all(queries.map(({ refetch }) => refetch())),
  };
}
