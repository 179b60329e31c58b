import { useCall, useProfile, useTeam } from '@ajour/shared-auth';
import { type LocalSeason, listLocalSeasons, rangePeriod } from '@ajour/shared-domain/church';
import { contains, type IsoDate } from '@ajour/shared-domain/dates';
import { useChoice } from '@ajour/shared-host';
import type { Loading } from '@ajour/shared-ui';
import { type PeriodState, usePeriod } from '@ajour/shared-ui/forms';
import { useSearchParams } from 'react-router-dom';
import { useT } from '../texts';

export interface SeasonPeriod {
  seasons: Loading<LocalSeason[]>;
  /** The one in the address, else the one chosen last, else today's. Without any, the period is this year. */
  season: LocalSeason | undefined;
  selectSeason(id: number): void;
  periodState: PeriodState;
  /** The period as the calls take it. It is not settled until the seasons have loaded. */
  dates: { fromDate: IsoDate; toDate: IsoDate };
}

export function useSeasonPeriod(): SeasonPeriod {
  const t = useT();
  const { today } = useProfile();
  const [params, setParams] = useSearchParams();
  const seasons = useCall(listLocalSeasons, { teamId: useTeam().id });
  const current = seasons.data?.find((season) => contains(rangePeriod(season), today));
  // A choice lasts until a new season begins, so that nobody works in last year's by habit.
  const [remembered, remember] = useChoice(`localSeason.${current?.id ?? 0}`);
  const withId = (id: number | undefined): LocalSeason | undefined => seasons.data?.find((season) => season.id === id);
  const season = withId(Number(params.get('localSeasonId'))) ?? withId(remembered) ?? current;
  const periodState = usePeriod(season && { ...rangePeriod(season), label: t('wholeSeason') });

  return {
    seasons,
    season,
    periodState,
    dates: { fromDate: periodState.period.from, toDate: periodState.period.to },
    selectSeason(id) {
      const next = new URLSearchParams(params);
      next.set('localSeasonId', String(id));
      next.delete('period');
      remember(id);
      setParams(next, { preventScrollReset: true });
    },
  };
}
