import { useCall, useCan, usePagedSource, useTeam } from '@ajour/shared-auth';
import {
  getStatementSettings,
  listStatements,
  type StatementSettings,
  type StatementSummary,
} from '@ajour/shared-domain/church';
import { PersonLink } from '@ajour/shared-host';
import { Button, ErrorNotice, LinkButton, Loaded, Page, Segments, useDialog, useSearchParam } from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { FileText, PanelBottom, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { tabPath } from '../section/paths';
import { SeasonPeriodFilter } from '../section/season-period-filter';
import { useSeasonPeriod } from '../section/use-season-period';
import { useWholeList } from '../section/use-whole-list';
import { useT } from '../texts';
import { FooterForm } from './footer-form';
import { StatementDialog } from './statement-dialog';

const GROUPINGS = ['person', 'couple'] as const;
const FIGURES = ['cash', 'unconfirmed', 'work', 'opening', 'club'] as const;

export function StatementList(): ReactNode {
  const t = useT();
  const team = useTeam();
  const seesClubs = useCan()('clubs.manage');
  const when = useSeasonPeriod();
  const { seasons, dates } = when;
  const [per, setPer] = useSearchParam('per');
  const [include, setInclude] = useSearchParam('include');
  const selection = { ...dates, perCouple: per === 'couple', withClubTransactions: seesClubs && include === 'clubs' };
  const source = usePagedSource(listStatements, selection);
  const whole = useWholeList(source);
  const settings = useCall(getStatementSettings, {});
  const viewing = useDialog<{ title: string; personId?: number }>();
  const footer = useDialog<StatementSettings>();

  const columns: Column<StatementSummary>[] = [
    {
      id: 'name',
      header: t('name'),
      render: (row) => <PersonLink personId={row.personId}>{row.name}</PersonLink>,
      width: 200,
      phoneWidth: 150,
    },
    ...FIGURES.filter((id) => id !== 'club' || selection.withClubTransactions).map(
      (id): Column<StatementSummary> => ({
        id,
        header: t(`statements.figures.${id}`),
        type: 'money',
        width: 156,
        phoneWidth: 124,
        hide: id === 'cash' ? undefined : 'onPhone',
      }),
    ),
  ];

  return (
    <Page
      title={t('statements.title')}
      context={team.name}
      description={t('statements.intro')}
      actions={
        <>
          <Button
            label={t('statements.footer')}
            icon={PanelBottom}
            iconOnly="onPhone"
            isDisabled={!settings.data}
            onPress={() => settings.data && footer.open(settings.data)}
          />
          <Button
            label={t('statements.openAll')}
            icon={Printer}
            iconOnly="onPhone"
            variant="primary"
            isDisabled={!whole.reply?.page.total}
            onPress={() => viewing.open({ title: t('statements.title') })}
          />
        </>
      }
      filters={
        <>
          <SeasonPeriodFilter state={when} />
          <Segments
            label={t('statements.grouping')}
            choices={GROUPINGS.map((value) => ({ value, label: t(`statements.per.${value}`) }))}
            value={selection.perCouple ? 'couple' : 'person'}
            onChange={setPer}
          />
          {seesClubs && (
            <Checkbox
              label={t('statements.withClubs')}
              value={selection.withClubTransactions}
              onChange={(isOn) => setInclude(isOn ? 'clubs' : undefined)}
            />
          )}
        </>
      }
    >
      {settings.error && <ErrorNotice error={settings.error} onRetry={() => void settings.refetch()} />}
      <Loaded query={seasons} height={400}>
        {() => (
          <PagedTable
            name="givingStatements"
            label={t('statements.title')}
            source={whole.fedBy(source)}
            totals={({ totals }) => totals}
            columns={columns}
            exportAs={`${t('statements.title')} ${dates.fromDate} ${dates.toDate}`}
            rowId={({ personId }) => personId}
            rowLabel={({ name }) => name}
            rowActions={({ name, personId }) => [
              { label: t('statements.open'), icon: FileText, onAction: () => viewing.open({ title: name, personId }) },
            ]}
            empty={{
              text: t('statements.empty'),
              action: <LinkButton to={tabPath('contributions')} label={t('imports.toContributions')} />,
            }}
          />
        )}
      </Loaded>
      {viewing.subject && (
        <StatementDialog
          title={viewing.subject.title}
          selection={{ ...selection, personId: viewing.subject.personId }}
          onClose={viewing.close}
        />
      )}
      {footer.subject && <FooterForm settings={footer.subject} onClose={footer.close} />}
    </Page>
  );
}
