import { Select } from '@ajour/shared-ui';
import { PeriodFilter } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import type { SeasonPeriod } from './use-season-period';

export function SeasonPeriodFilter({ state }: { state: SeasonPeriod }): ReactNode {
  const t = useT();
  const { seasons, season, selectSeason, periodState } = state;
  const choices = seasons.data?.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return (
    <>
      <Select
        label={t('localSeason')}
        choices={choices}
        // Another period is not the season's, so the switcher does not claim it.
        value={periodState.choice === 'given' ? season?.id : undefined}
        onChange={selectSeason}
        isDisabled={choices.length === 0}
      />
      <PeriodFilter state={periodState} />
    </>
  );
}
