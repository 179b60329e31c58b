import { useCall, useCan } from '@ajour/shared-auth';
import { getAssociationOverview, type TeamOverview } from '@ajour/shared-domain/association';
import { isIsoDate } from '@ajour/shared-domain/dates';
import { useClubSeason } from '@ajour/shared-host';
import {
  Button,
  LinkButton,
  Loaded,
  Page,
  Segments,
  useDialog,
  useFormat,
  useIsPhone,
  useSearchParam,
} from '@ajour/shared-ui';
import { DateFilter } from '@ajour/shared-ui/forms';
import { DataTable } from '@ajour/shared-ui/grid';
import { CalendarPlus, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { InSeason, SeasonSwitcher } from '../club/season-switcher';
import { Headlines } from './headlines';
import { useOverviewColumns } from './overview-columns';
import { TeamChart } from './team-chart';
import { isBehind } from './team-figures';
import { useT } from './texts';
import { WriteDialog } from './write-dialog';

function Totals({ teams }: { teams: readonly TeamOverview[] }): ReactNode {
  return (
    <>
      <Headlines teams={teams} />
      <TeamChart teams={teams} />
    </>
  );
}

export function OverviewPage(): ReactNode {
  const t = useT();
  const can = useCan();
  // A phone has room for the rows only if they come first.
  const isPhone = useIsPhone();
  const { today } = useFormat();
  const { season } = useClubSeason();
  const [chosenDate = '', setAsOf] = useSearchParam('asOf', { replace: true });
  // Without a date, each team has the today of its own time zone.
  const asOf = isIsoDate(chosenDate) ? chosenDate : undefined;
  const [show, setShow] = useSearchParam('show', { replace: true });
  const shown = show === 'behind' ? 'behind' : 'all';
  const query = season && { clubSeasonId: season.id, ...(asOf && { asOf }) };
  const overview = useCall(getAssociationOverview, query, { keepPrevious: true });
  const columns = useOverviewColumns(overview.data ?? [], season?.id);
  const writing = useDialog<TeamOverview[]>();
  const addressable = overview.data?.filter(({ mayWrite }) => mayWrite) ?? [];

  const actions = (
    <>
      {addressable.length > 0 && (
        <Button label={t('write.title')} icon={Mail} iconOnly="onPhone" onPress={() => writing.open(addressable)} />
      )}
      {can('clubs.manage') && (
        <LinkButton
          to="/association/seasonStart"
          label={t('start.title')}
          icon={CalendarPlus}
          iconOnly="onPhone"
          variant="primary"
        />
      )}
    </>
  );
  const filters = (
    <>
      <SeasonSwitcher />
      {season && <DateFilter label={t('asOf')} value={asOf ?? today} onChange={setAsOf} />}
    </>
  );
  return (
    <Page title={t('title')} actions={actions} filters={filters}>
      <InSeason>
        {() => (
          <Loaded query={overview} height={600}>
            {(teams) => (
              <>
                {!isPhone && <Totals teams={teams} />}
                <DataTable
                  name="association"
                  label={t('teams')}
                  rows={teams}
                  filter={shown === 'behind' ? isBehind : undefined}
                  columns={columns}
                  defaultSort="progress"
                  isPaged={false}
                  toolbar={
                    <Segments
                      label={t('show')}
                      choices={[
                        { value: 'all', label: `${t('all')} ${teams.length}` },
                        { value: 'behind', label: `${t('behind')} ${teams.filter(isBehind).length}` },
                      ]}
                      value={shown}
                      onChange={setShow}
                    />
                  }
                  exportAs={`${t('title')} ${asOf ?? today}`}
                  rowId={({ teamId }) => teamId}
                  rowLabel={({ name }) => name}
                  empty={{ text: t(teams.length > 0 ? 'nobodyBehind' : 'noTeams') }}
                />
                {isPhone && <Totals teams={teams} />}
              </>
            )}
          </Loaded>
        )}
      </InSeason>
      {writing.subject && <WriteDialog teams={writing.subject} to={shown} onClose={writing.close} />}
    </Page>
  );
}
