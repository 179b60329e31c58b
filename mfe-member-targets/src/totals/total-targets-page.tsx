import { usePagedSource, useTeam } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { getTotalTargets } from '@ajour/shared-domain/church';
import { DueMarkKey, LinkButton, Loaded, Stat, Stats, useFormat } from '@ajour/shared-ui';
import { PagedTable } from '@ajour/shared-ui/grid';
import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { tabPath } from '../section/paths';
import { SeasonPeriodFilter } from '../section/season-period-filter';
import { TabPage } from '../section/tab-page';
import { useSeasonPeriod } from '../section/use-season-period';
import { useWholeList } from '../section/use-whole-list';
import { useT } from '../texts';
import { useTotalColumns } from './use-total-columns';

type Figure = 'totalContributionsAmount' | 'cashAmount' | 'totalTargetsAmount' | 'dueAmount' | 'totalProposedAmount';

export function TotalTargetsPage(): ReactNode {
  const t = useT();
  const { headline } = useFormat();
  const teamId = useTeam().id;
  const when = useSeasonPeriod();
  const { seasons, dates } = when;
  const source = usePagedSource(getTotalTargets, { teamId, ...dates });
  const whole = useWholeList(source);
  const columns = useTotalColumns(whole.reply?.rows[0]?.targetTypes ?? [], whole.reply?.page.totals ?? {});
  const total = (figure: Figure): string => (whole.reply ? headline(whole.reply.page.totals[figure] ?? 0) : '–');

  return (
    <TabPage
      tab="totalTargets"
      actions={
        <LinkButton
          to={TREASURY_PATHS.reminders('church')}
          label={t('totals.reminders')}
          icon={BellRing}
          iconOnly="onPhone"
        />
      }
      filters={<SeasonPeriodFilter state={when} />}
    >
      <Stats>
        <Stat
          label={t('totals.given')}
          value={total('totalContributionsAmount')}
          note={t('totals.cashNote', { amount: total('cashAmount') })}
        />
        <Stat
          label={t('totals.targets')}
          value={total('totalTargetsAmount')}
          note={t('totals.dueNote', { amount: total('dueAmount') })}
        />
        <Stat label={t('totals.proposed')} value={total('totalProposedAmount')} note={t('totals.proposedNote')} />
      </Stats>
      <Loaded query={seasons} height={400}>
        {() => (
          <PagedTable
            name="totalTargets"
            label={t('tabs.totalTargets')}
            source={whole.fedBy(source)}
            totals={({ totals }) => totals}
            columns={columns}
            exportAs={`${t('tabs.totalTargets')} ${dates.fromDate} ${dates.toDate}`}
            rowId={({ personId }) => personId}
            rowLabel={({ name }) => name}
            empty={{
              text: t('totals.empty'),
              action: <LinkButton to={tabPath('memberTargets')} label={t('imports.toTargets')} />,
            }}
          />
        )}
      </Loaded>
      <DueMarkKey />
    </TabPage>
  );
}
