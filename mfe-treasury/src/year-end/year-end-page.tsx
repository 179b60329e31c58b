import { useCall, useCan, useTeam } from '@ajour/shared-auth';
import { getTaxSettings, type TaxSettings } from '@ajour/shared-domain/tax';
import {
  Button,
  EmptyState,
  LinkButton,
  Loaded,
  Muted,
  Page,
  Select,
  Tabs,
  useDialog,
  useFormat,
  useSearchParam,
} from '@ajour/shared-ui';
import { FileText, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { DueList } from './germany/due-list';
import { ReceiptList } from './germany/receipt-list';
import { GiverList } from './norway/giver-list';
import { PurposeList } from './purpose-list';
import { SettingsForm } from './settings-form';
import { useT } from './texts';

const STATEMENTS_PATH = '/administration/givingStatements';
const YEARS_OFFERED = 6;
/** Until the summer, the year that is being reported is the last one. */
const LAST_MONTH_OF_REPORTING = 6;

type Tab = 'report' | 'due' | 'receipts' | 'purposes';
const TABS: Partial<Record<TaxSettings['country'], Tab[]>> = {
  NO: ['report', 'purposes'],
  DE: ['due', 'receipts', 'purposes'],
};

export function YearEndPage(): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const query = useCall(getTaxSettings, {});
  const editing = useDialog<TaxSettings>();
  const mayEdit = useCan()('church.manage');
  const [chosenTab] = useSearchParam('show');
  const [chosenYear, setYear] = useSearchParam('year');

  const thisYear = Number(today.slice(0, 4));
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => thisYear - back);
  const year =
    years.find((one) => one === Number(chosenYear)) ??
    thisYear - Number(Number(today.slice(5, 7)) <= LAST_MONTH_OF_REPORTING);
  const settings = query.data;
  const tabs = (settings && TABS[settings.country]) ?? [];
  const tab = tabs.find((name) => name === chosenTab) ?? tabs[0];
  const edit = (): void => settings && editing.open(settings);
  const statements = (
    <LinkButton to={STATEMENTS_PATH} label={t('statements')} icon={FileText} iconOnly={tab && 'onPhone'} />
  );

  return (
    <Page
      title={t('title')}
      context={useTeam().name}
      actions={
        <>
          {tab && statements}
          {mayEdit && (
            <Button
              label={t('settings.title')}
              icon={Settings}
              iconOnly="onPhone"
              isDisabled={!settings}
              onPress={edit}
            />
          )}
        </>
      }
      tabs={
        tab && (
          <Tabs
            label={t('title')}
            tabs={tabs.map((name) => ({
              to: `/treasury/yearEnd?show=${name}&year=${year}`,
              label: t(`${name}.tab`),
              isCurrent: name === tab,
            }))}
          />
        )
      }
      filters={
        tab &&
        tab !== 'purposes' && (
          <Select
            label={t('year')}
            choices={years.map((value) => ({ value, label: String(value) }))}
            value={year}
            onChange={setYear}
          />
        )
      }
    >
      <Loaded query={query} height={400}>
        {(loaded) => (
          <>
            {tab ? (
              <Muted>{t(`${tab}.intro`)}</Muted>
            ) : (
              <EmptyState
                icon={FileText}
                title={t(`countries.${loaded.country}`)}
                text={t(loaded.country === 'other' ? 'noRules' : 'statementIsEnough')}
                action={statements}
              />
            )}
            {tab === 'report' && <GiverList year={year} settings={loaded} onEditSettings={edit} />}
            {tab === 'due' && <DueList year={year} settings={loaded} onEditSettings={edit} />}
            {tab === 'receipts' && <ReceiptList year={year} />}
            {tab === 'purposes' && <PurposeList />}
          </>
        )}
      </Loaded>
      {editing.subject && <SettingsForm settings={editing.subject} onClose={editing.close} />}
    </Page>
  );
}
