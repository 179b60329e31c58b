import { useCall } from '@ajour/shared-auth';
import { listHours, type WorkedHours } from '@ajour/shared-domain/activities';
import { Card, EmptyState, Loaded, Page, Pager, SearchBox, Tabs, useFormat, useSearchParam } from '@ajour/shared-ui';
import { ClipboardCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { ParticipantRows } from '../participants/participant-rows';
import { SelectionBar, useSelection } from '../participants/selection';
import { useT } from '../texts';
import { usePage } from '../use-page';
import { ApproveButton, WithdrawButton } from './approval-buttons';

const PER_PAGE = 50;

export function ApprovalPage(): ReactNode {
  const t = useT();
  const [tab] = useSearchParam('tab');
  const isApproved = tab === 'approved';
  const [search, setSearch] = useState('');
  const page = usePage(PER_PAGE);
  const hours = useCall(listHours, { isApproved, search, ...page.range }, { keepPrevious: true });
  const tabs = [
    { to: '/activityHours', label: t('hours.states.unapproved'), isCurrent: !isApproved },
    { to: '?tab=approved', label: t('hours.states.approved'), isCurrent: isApproved },
  ];

  function searchFor(text: string): void {
    setSearch(text);
    page.moveTo(0);
  }

  return (
    <Page
      title={t('approval.title')}
      tabs={<Tabs label={t('approval.title')} tabs={tabs} />}
      filters={<SearchBox onSearch={searchFor} />}
      isNarrow
    >
      <Loaded query={hours} height={360}>
        {({ rows, page: { total } }) => (
          <>
            {rows.length > 0 && <HoursByActivity key={tab} rows={rows} isApproved={isApproved} />}
            {total === 0 && (
              <EmptyState
                icon={ClipboardCheck}
                title={t(search ? 'noResults' : isApproved ? 'approval.noneApproved' : 'approval.noneWaiting')}
                text={t(search ? 'noResultsText' : 'approval.emptyText')}
              />
            )}
            {page.isNeededFor(total) && <Pager {...page.range} total={total} onOffsetChange={page.moveTo} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function HoursByActivity({ rows, isApproved }: { rows: WorkedHours[]; isApproved: boolean }): ReactNode {
  const { date } = useFormat();
  const selection = useSelection(rows);
  const BulkButton = isApproved ? WithdrawButton : ApproveButton;
  const activities = new Map(rows.map((row) => [row.activityId, row]));
  return (
    <>
      <SelectionBar selection={selection}>
        <BulkButton selected={selection.selected} onDone={selection.clear} />
      </SelectionBar>
      {[...activities.values()].map(({ activityId, activityName, activityDate }) => (
        <Card
          key={activityId}
          title={activityName}
          action={<Link to={`/activities/${activityId}?tab=participants`}>{date(activityDate)}</Link>}
        >
          <ParticipantRows rows={rows.filter((row) => row.activityId === activityId)} selection={selection} />
        </Card>
      ))}
    </>
  );
}
