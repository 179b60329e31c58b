import { useCan, useTeam } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { useSearchAction } from '@ajour/shared-host';
import { AddButton, Muted, Page, Tabs, useDialog, useSearchParam } from '@ajour/shared-ui';
import { PeriodFilter, usePeriod } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { BatchForm } from './batch-form';
import { BatchList } from './batch-list';
import { IncomeForm } from './income-form';
import { IncomeList } from './income-list';

const TABS = ['income', 'batches'] as const;

export function IncomePage(): ReactNode {
  const t = useT();
  const mayChange = useCan()('payments.match');
  const [chosen] = useSearchParam('show');
  const period = usePeriod();
  const adding = useDialog<true>();
  useSearchAction('add', () => mayChange && adding.open(true));
  const tab = TABS.find((name) => name === chosen) ?? 'income';
  const tabs = TABS.map((name) => ({
    to: `${TREASURY_PATHS.otherIncome}?show=${name}`,
    label: t(`${name}.tab`),
    isCurrent: name === tab,
  }));
  return (
    <Page
      title={t('otherIncome')}
      context={useTeam().name}
      actions={mayChange && <AddButton label={t(`${tab}.add`)} onPress={() => adding.open(true)} />}
      tabs={<Tabs label={t('otherIncome')} tabs={tabs} />}
      filters={tab === 'income' && <PeriodFilter state={period} />}
    >
      <Muted>{t(`${tab}.intro`)}</Muted>
      {tab === 'income' ? <IncomeList period={period.period} /> : <BatchList />}
      {adding.subject &&
        (tab === 'income' ? <IncomeForm onClose={adding.close} /> : <BatchForm onClose={adding.close} />)}
    </Page>
  );
}
