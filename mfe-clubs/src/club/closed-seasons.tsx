import { useApi } from '@ajour/shared-auth';
import { type ClubSeason, getTransitionState, seasonPeriod } from '@ajour/shared-domain/clubs';
import { overlap, type Period } from '@ajour/shared-domain/dates';
import { useClubSeason } from '@ajour/shared-host';
import { Notice, useProblemText } from '@ajour/shared-ui';
import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useClub } from './use-club';

/** The seasons that touch a period and that this club has closed. */
export function useClosedSeasons(period: Period | undefined): ClubSeason[] {
  const api = useApi();
  const { clubId, teamId } = useClub();
  const seasons =
    useClubSeason().seasons.data?.filter((season) => period && overlap(seasonPeriod(season), period)) ?? [];
  const states = useQueries({
    queries: seasons.map(({ id: clubSeasonId }) => ({
      queryKey: [teamId, getTransitionState.path, { clubId, clubSeasonId }],
      queryFn: () => api(getTransitionState, { clubId, clubSeasonId }),
    })),
  });
  return seasons.filter((_season, index) => states[index]?.data?.closedDate);
}

export function useIsClosed(season: ClubSeason | undefined): boolean {
  return useClosedSeasons(season && seasonPeriod(season)).length > 0;
}

/** Says why the controls that would change a season are disabled. */
export function ClosedNotice({ season }: { season: ClubSeason }): ReactNode {
  const textOf = useProblemText();
  return <Notice>{textOf({ code: 'seasonClosed', params: { season: season.name } })}</Notice>;
}
