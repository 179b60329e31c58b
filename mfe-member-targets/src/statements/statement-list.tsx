import { useCall, useCan, usePagedSource, useTeam } from '@ajour/shared-auth';
import type { PagedSource } from '@ajour/shared-domain/api';
import {
  getStatementSettings,
  listStatements,
  type StatementSelection,
  type StatementSettings,
  type StatementSummary,
} from '@ajour/shared-domain/church';
import { PersonLink } from '@ajour/shared-host';
import {
  Button,
  ErrorNotice,
  Inline,
  LinkButton,
  Loaded,
  Page,
  Segments,
  useDialog,
  useSearchParam,
} from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { FileDown, FileText, PanelBottom, Printer, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { tabPath } from '../section/paths';
import { SeasonPeriodFilter } from '../section/season-period-filter';
import { useSeasonPeriod } from '../section/use-season-period';

import { useT } from '../texts';
import { LetterheadForm } from './letterhead-form';
import { PdfButton, PdfProgress, usePdfMaking } from './pdf-button';
import { SendDialog } from './send-dialog';
import { StatementDialog } from './statement-dialog';
import { useT as useStatementT } from './texts';

const GROUPINGS = ['person', 'couple'] as const;
const FIGURES = ['cash', 'unconfirmed', 'work', 'opening', 'club'] as const;

export function StatementList(): ReactNode {
  const t = useT();
  const team = useTeam();
  const own = useStatementT();
  const can = useCan();
  const [seesClubs, mayEdit] = [can('clubs.read'), can('church.manage')];
  const when = useSeasonPeriod();
  const { seasons, dates } = when;
  const [per, setPer] = useSearchParam('per');
  const [include, setInclude] = useSearchParam('include');
  const selection = { ...dates, perCouple: per === 'couple', withClubTransactions: seesClubs && include === 'clubs' };
  const source = usePagedSource(listStatements, selection);
  // The reply says which search it answers, so that the buttons act on the rows that are shown.
  const searched: PagedSource<StatementSummary, { totals: Record<string, number>; search: string | undefined }> = {
    key: source.key,
    async fetch(paging, signal) {
      const { rows, page } = await source.fetch(paging, signal);
      return { rows, page: { ...page, search: paging.search || undefined } };
    },
  };
  const making = usePdfMaking();
  const sending = useDialog<StatementSelection>();
  const settings = useCall(getStatementSettings, {});
  const viewing = useDialog<{ title: string; personId?: number; search?: string | undefined }>();
  const letterhead = useDialog<StatementSettings>();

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
        mayEdit && (
          <Button
            label={own('letterhead.title')}
            icon={PanelBottom}
            iconOnly="onPhone"
            isDisabled={!settings.data}
            onPress={() => settings.data && letterhead.open(settings.data)}
          />
        )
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
            source={searched}
            summary={(page) => {
              const [shown, isDisabled] = [{ ...selection, search: page?.search }, !page?.total];
              return (
                <>
                  <Inline>
                    {mayEdit && (
                      <Button
                        label={own('send.open')}
                        icon={Send}
                        variant="primary"
                        isDisabled={isDisabled}
                        onPress={() => sending.open(shown)}
                      />
                    )}
                    <PdfButton label={own('pdf')} selection={shown} making={making} isDisabled={isDisabled} />
                    <Button
                      label={t('statements.openAll')}
                      icon={Printer}
                      iconOnly="onPhone"
                      isDisabled={isDisabled}
                      onPress={() => viewing.open({ title: t('statements.title'), search: shown.search })}
                    />
                  </Inline>
                  <PdfProgress making={making} />
                </>
              );
            }}
            totals={({ totals }) => totals}
            columns={columns}
            exportAs={`${t('statements.title')} ${dates.fromDate} ${dates.toDate}`}
            rowId={({ personId }) => personId}
            rowLabel={({ name }) => name}
            rowActions={({ name, personId }) => [
              { label: t('statements.open'), icon: FileText, onAction: () => viewing.open({ title: name, personId }) },
              { label: own('pdf'), icon: FileDown, onAction: () => making.start({ ...selection, personId }) },
              mayEdit &&
                !selection.perCouple && {
                  label: own('send.open'),
                  icon: Send,
                  onAction: () => sending.open({ ...selection, personId }),
                },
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
          selection={{ ...selection, personId: viewing.subject.personId, search: viewing.subject.search }}
          onClose={viewing.close}
        />
      )}
      {sending.subject && <SendDialog selection={sending.subject} onClose={sending.close} />}
      {letterhead.subject && <LetterheadForm settings={letterhead.subject} onClose={letterhead.close} />}
    </Page>
  );
}
