import { useCan } from '@ajour/shared-auth';
import type { LeagueSummary } from '@ajour/shared-domain/leagues';
import { useClubSeason } from '@ajour/shared-host';
import { Select, useFormat, useSearchParam } from '@ajour/shared-ui';
import { DateFilter } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import type { Chosen } from './use-standings-choice';

interface Props {
  leagues: readonly LeagueSummary[];
  chosen: Chosen;
  onLeague(id: number): void;
}

export function StandingsFilters({ leagues, chosen: { league, season, query }, onLeague }: Props): ReactNode {
  const t = useT();
  const can = useCan();
  const { today } = useFormat();
  const { seasons, select } = useClubSeason();
  const [, setAsOf] = useSearchParam('asOf', { replace: true });
  const leagueChoices = leagues.map(({ id, name, isAssociationWide }) => ({
    value: id,
    label: isAssociationWide ? t('standings.associationLeague', { name }) : name,
  }));
  const seasonChoices = (seasons.data ?? [])
    .filter(({ id, isArchived }) => !isArchived || id === season.id)
    .map(({ id, name }) => ({ value: id, label: name }));

  return (
    <>
      <Select label={t('league.picker')} choices={leagueChoices} value={league.id} onChange={onLeague} />
      <Select label={t('standings.season')} choices={seasonChoices} value={season.id} onChange={select} />
      {can('clubs.manage') && (
        <DateFilter
          label={t('standings.asOf')}
          value={query.asOf ?? today}
          onChange={(date) => setAsOf(date === today ? undefined : date)}
        />
      )}
    </>
  );
}
