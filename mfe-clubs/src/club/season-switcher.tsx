import { useCan } from '@ajour/shared-auth';
import type { ClubSeason } from '@ajour/shared-domain/clubs';
import { useClubSeason } from '@ajour/shared-host';
import { Button, EmptyState, LinkButton, Loaded, Notice, Select } from '@ajour/shared-ui';
import { CalendarRange } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { SEASONS_PATH } from './use-club';

export function SeasonSwitcher({ isDisabled = false }: { isDisabled?: boolean }): ReactNode {
  const t = useT();
  const { seasons, season, select } = useClubSeason();
  const choices = seasons.data?.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return (
    <Select
      label={t('season')}
      choices={choices}
      value={season?.id}
      onChange={select}
      isDisabled={isDisabled || choices.length === 0}
    />
  );
}

/** Draws its content afresh for the chosen season, or says why there is none. */
export function InSeason({ children }: { children(season: ClubSeason): ReactNode }): ReactNode {
  const t = useT();
  const can = useCan();
  const { seasons, season, current, select } = useClubSeason();
  const create = can('association.manage') && (
    <LinkButton to={SEASONS_PATH} label={t('seasons.add')} variant="primary" />
  );
  return (
    <Loaded query={seasons} height={400}>
      {() =>
        season ? (
          <>
            {!current && <Notice action={create}>{t('noCurrentSeason', { name: season.name })}</Notice>}
            {current && season.endDateLocal < current.startDateLocal && (
              <Notice
                action={<Button label={t('showSeason', { name: current.name })} onPress={() => select(current.id)} />}
              >
                {t('seasonEnded', { name: season.name })}
              </Notice>
            )}
            {children(season)}
          </>
        ) : (
          <EmptyState icon={CalendarRange} title={t('noSeasons.title')} text={t('noSeasons.text')} action={create} />
        )
      }
    </Loaded>
  );
}
