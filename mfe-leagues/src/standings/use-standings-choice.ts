import { useCall, useCan } from '@ajour/shared-auth';
import type { ClubSeason } from '@ajour/shared-domain/clubs';
import { isIsoDate } from '@ajour/shared-domain/dates';
import { type LeagueSummary, listVisibleLeagues, type StandingsQuery } from '@ajour/shared-domain/leagues';
import { useChoice, useClubSeason } from '@ajour/shared-host';
import { type Loading, useSearchParam } from '@ajour/shared-ui';

export interface Chosen {
  league: LeagueSummary;
  season: ClubSeason;
  query: StandingsQuery;
}

export interface StandingsChoice {
  /** Its data arrives once the seasons have too. */
  leagues: Loading<LeagueSummary[]>;
  /** Undefined until there is both a league and a season. */
  chosen: Chosen | undefined;
  selectLeague(id: number): void;
}

/** Which standings the address asks for. What the user may not ask for, as in a shared link, is left out. */
export function useStandingsChoice(): StandingsChoice {
  const can = useCan();
  const leagues = useCall(listVisibleLeagues, {});
  const { seasons, season } = useClubSeason();
  const [inAddress, setInAddress] = useSearchParam('leagueId');
  const [remembered, remember] = useChoice('league');
  const [asOf = ''] = useSearchParam('asOf');
  const [preview] = useSearchParam('preview');

  const withId = (id: number | undefined): LeagueSummary | undefined => leagues.data?.find((one) => one.id === id);
  const league = withId(Number(inAddress)) ?? withId(remembered) ?? leagues.data?.[0];
  const options = {
    // With no date, a screen that is left open follows the server's today.
    asOf: can('clubs.manage') && isIsoDate(asOf) ? asOf : undefined,
    preview: (can('association.manage') && preview === 'true') || undefined,
  };
  return {
    leagues: {
      data: seasons.data && leagues.data,
      error: leagues.error ?? seasons.error,
      refetch: () => Promise.all([leagues.refetch(), seasons.refetch()]),
    },
    chosen: league && season && { league, season, query: { leagueId: league.id, clubSeasonId: season.id, ...options } },
    selectLeague(id) {
      remember(id);
      setInAddress(id);
    },
  };
}

/** The query string that opens the same standings on another screen. */
export function searchOf({ query }: Chosen): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
