import { useCall, useProfile } from '@ajour/shared-auth';
import { type ClubSeason, listClubSeasons, seasonPeriod } from '@ajour/shared-domain/clubs';
import { contains } from '@ajour/shared-domain/dates';
import { type Loading, useSearchParam } from '@ajour/shared-ui';
import { useChoice } from './selections';

export interface ClubSeasonChoice {
  /** Newest first. An archived one is among them only when the address names it. */
  seasons: Loading<ClubSeason[]>;
  /** The one in the address, else the one chosen last, else today's, else the latest that has begun. */
  season: ClubSeason | undefined;
  /** The one that contains today. */
  current: ClubSeason | undefined;
  select(id: number): void;
}

export function useClubSeason(): ClubSeasonChoice {
  const { today } = useProfile();
  const query = useCall(listClubSeasons, {});
  const [inAddress, setInAddress] = useSearchParam('clubSeasonId');
  const seasons = {
    error: query.error,
    refetch: query.refetch,
    data: query.data?.filter(({ id, isArchived }) => !isArchived || id === Number(inAddress)),
  };
  const all = seasons.data ?? [];
  const current = all.find((season) => contains(seasonPeriod(season), today));
  // A choice lasts until a new season begins, so that nobody works in last year's by habit.
  const [remembered, remember] = useChoice(`clubSeason.${current?.id ?? 0}`);
  const withId = (id: number | undefined): ClubSeason | undefined => all.find((season) => season.id === id);

  return {
    seasons,
    current,
    season:
      withId(Number(inAddress)) ??
      withId(remembered) ??
      current ??
      all.find(({ startDateLocal }) => startDateLocal <= today) ??
      all.at(-1),
    select(id) {
      remember(id);
      setInAddress(id);
    },
  };
}
