import { useTeam } from '@ajour/shared-auth';
import { addMonths, firstDayOfMonth, isIsoDate, lastDayOfMonth, type Period } from '@ajour/shared-domain/dates';
import { MONTH_END_PATHS } from '@ajour/shared-domain/month-end';
import { Page, Select, Tabs, useFormat, useSearchParam } from '@ajour/shared-ui';
import { PeriodFilter, type PeriodState, usePeriod } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useT } from './texts';

const TABS = ['close', 'board', 'journal'] as const;
const MONTHS_OFFERED = 36;

interface Chosen {
  /** `yyyy-MM`. */
  month: string;
  monthName: string;
  wholeMonth: Period;
  periodState: PeriodState;
  /** The month, unless the address has another period. */
  dates: { fromDate: string; toDate: string };
  /** The choice as a query string, for a link to another tab. */
  query: string;
}

/** The month in the address, which is last month until the user picks another. */
export function useChosenMonth(): Chosen {
  const t = useT();
  const format = useFormat();
  const [params] = useSearchParams();
  const given = `${params.get('month')}-01`;
  const from = isIsoDate(given) ? given : addMonths(firstDayOfMonth(format.today), -1);
  const wholeMonth = { from, to: lastDayOfMonth(from) };
  const periodState = usePeriod({ ...wholeMonth, label: t('oneMonth') });
  return {
    month: from.slice(0, 7),
    monthName: format.date(from, { month: 'long', year: 'numeric' }),
    wholeMonth,
    periodState,
    dates: { fromDate: periodState.period.from, toDate: periodState.period.to },
    query: new URLSearchParams([...params].filter(([name]) => name === 'month' || name === 'period')).toString(),
  };
}

interface Props {
  tab: (typeof TABS)[number];
  actions?: ReactNode;
  filters?: ReactNode;
  children: ReactNode;
}

export function MonthEndPage({ tab, actions, filters, children }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  const { month, periodState, query } = useChosenMonth();
  const [, chooseMonth] = useSearchParam('month');
  const recent = Array.from({ length: MONTHS_OFFERED }, (_, ago) =>
    addMonths(firstDayOfMonth(format.today), -ago).slice(0, 7),
  );
  const months = [...new Set([...recent, month])].map((value) => ({
    value,
    label: format.date(`${value}-01`, { month: 'long', year: 'numeric' }),
  }));
  const tabs = TABS.map((name) => ({
    to: `${MONTH_END_PATHS[name]}?${query}`,
    label: t(`${name}.tab`),
    isCurrent: name === tab,
  }));
  const allFilters = (
    <>
      {tab !== 'close' && <PeriodFilter state={periodState} />}
      {(tab === 'close' || periodState.choice === 'given') && (
        <Select label={t('month')} choices={months} value={month} onChange={chooseMonth} />
      )}
      {filters}
    </>
  );
  return (
    <Page
      title={t('title')}
      context={useTeam().name}
      actions={actions}
      tabs={<Tabs label={t('title')} tabs={tabs} />}
      filters={allFilters}
    >
      {children}
    </Page>
  );
}
