import { useCall, useCan } from '@ajour/shared-auth';
import { listClubSeasons } from '@ajour/shared-domain/clubs';
import {
  Button,
  EmptyState,
  Loaded,
  Notice,
  Page,
  Select,
  useDialog,
  useFormat,
  useSearchParam,
} from '@ajour/shared-ui';
import { CalendarRange, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { SeasonForm } from '../seasons/season-form';
import { TeamsToStart } from './teams-to-start';
import { useT } from './texts';

export function SeasonStartPage(): ReactNode {
  const t = useT();
  const can = useCan();
  const { today } = useFormat();
  const query = useCall(listClubSeasons, {});
  const [chosen, choose] = useSearchParam('clubSeasonId');
  const adding = useDialog<true>();

  const seasons = query.data ?? [];
  // The list is newest first, and the oldest season has none to take targets from.
  const startable = seasons.slice(0, -1).filter(({ isArchived }) => !isArchived);
  const coming = startable.findLast(({ startDateLocal }) => startDateLocal > today);
  const season = startable.find(({ id }) => id === Number(chosen)) ?? coming ?? startable[0];
  const last = season && seasons[seasons.indexOf(season) + 1];
  const add = can('association.manage') && (
    <Button label={t('start.addSeason')} icon={Plus} onPress={() => adding.open(true)} />
  );

  const choices = startable.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Page
      title={t('start.title')}
      description={season && last && t('start.description', { last: last.name, season: season.name })}
      filters={season && <Select label={t('start.season')} choices={choices} value={season.id} onChange={choose} />}
    >
      <Loaded query={query} height={400}>
        {() =>
          season ? (
            <>
              {!coming && <Notice action={add}>{t('start.noNextSeason')}</Notice>}
              <TeamsToStart key={season.id} clubSeasonId={season.id} />
            </>
          ) : (
            <EmptyState icon={CalendarRange} title={t('start.noSeason')} text={t('start.noNextSeason')} action={add} />
          )
        }
      </Loaded>
      {adding.subject && <SeasonForm season={undefined} others={seasons} onClose={adding.close} />}
    </Page>
  );
}
