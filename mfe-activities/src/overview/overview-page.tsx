import { useCall, useCan } from '@ajour/shared-auth';
import { listActivities } from '@ajour/shared-domain/activities';
import { useSearchAction } from '@ajour/shared-host';
import { AddButton, Card, EmptyState, Loaded, Page, Pager, SearchBox, useDialog } from '@ajour/shared-ui';
import { CalendarDays } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AwaitingNotice } from '../hours/awaiting-notice';
import { SetupDialog } from '../setup/setup-dialog';
import { useT } from '../texts';
import { usePage } from '../use-page';
import { ActivityRows } from './activity-rows';

const COMING_GROUPS = ['today', 'thisWeek', 'next'] as const;
const FINISHED_PER_PAGE = 10;

export function OverviewPage(): ReactNode {
  const t = useT();
  const setup = useDialog<'new'>();
  const [search, setSearch] = useState('');
  const page = usePage(FINISHED_PER_PAGE);
  const coming = useCall(listActivities, { isFinished: false, search }, { keepPrevious: true });
  const finished = useCall(listActivities, { isFinished: true, search, ...page.range }, { keepPrevious: true });
  const mayAdd = useCan()('activities.manage');
  useSearchAction('add', () => mayAdd && setup.open('new'));
  const add = mayAdd && <AddButton label={t('setup.new')} onPress={() => setup.open('new')} />;

  function searchFor(text: string): void {
    setSearch(text);
    page.moveTo(0);
  }

  return (
    <Page title={t('title')} actions={add} filters={<SearchBox onSearch={searchFor} />}>
      <Loaded query={coming} height={360}>
        {({ rows }) => (
          <>
            <AwaitingNotice />
            {COMING_GROUPS.map((group) => {
              const activities = rows.filter((activity) => activity.group === group);
              return (
                activities.length > 0 && (
                  <Card key={group} title={t(`groups.${group}`)}>
                    <ActivityRows activities={activities} />
                  </Card>
                )
              );
            })}
            {rows.length === 0 && !search && (
              <EmptyState
                icon={CalendarDays}
                title={t('overview.empty')}
                text={t(add ? 'overview.emptyOrganiser' : 'overview.emptyMember')}
                action={add}
              />
            )}
            <Loaded query={finished}>
              {({ rows: activities, page: { total } }) =>
                total > 0 ? (
                  <Card title={t('groups.finished')}>
                    <ActivityRows activities={activities} />
                    {page.isNeededFor(total) && <Pager {...page.range} total={total} onOffsetChange={page.moveTo} />}
                  </Card>
                ) : (
                  rows.length === 0 && search && <EmptyState title={t('noResults')} text={t('noResultsText')} />
                )
              }
            </Loaded>
          </>
        )}
      </Loaded>
      {setup.subject && <SetupDialog mode="new" onClose={setup.close} />}
    </Page>
  );
}
