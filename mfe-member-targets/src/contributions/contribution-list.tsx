import { useAction, useCall, useCan, usePagedSource, useProfile, useTeam } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { TREASURY } from '@ajour/shared-domain/banking';
import { type Contribution, deleteContribution, listContributions, listTargetTypes } from '@ajour/shared-domain/church';
import { PersonLink, useSearchAction } from '@ajour/shared-host';
import {
  AddButton,
  Button,
  ConfirmDialog,
  LinkButton,
  Loaded,
  Notice,
  useDialog,
  useFormat,
  useRecordDialogs,
  useSearchParam,
} from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { PagedTable } from '@ajour/shared-ui/grid';
import { EntryTotals, useEntryColumns, useMoveAction, useOneEntry } from '@ajour/shared-ui/ledger';
import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { QuickEntry } from '../quick-entry/quick-entry';
import { tabPath } from '../section/paths';
import { SeasonPeriodFilter } from '../section/season-period-filter';
import { TabPage } from '../section/tab-page';
import { useSeasonPeriod } from '../section/use-season-period';
import { useT } from '../texts';
import { ContributionForm } from './contribution-form';
import { useSourceColumn } from './use-source-column';

export function ContributionList(): ReactNode {
  const t = useT();
  const mayChange = useCan()('church.manage');
  const format = useFormat();
  const when = useSeasonPeriod();
  const { seasons, dates } = when;
  const [only, setOnly] = useSearchParam('only');
  const isSelfReported = only === 'selfReported' || undefined;
  const [member, setMember] = useSearchParam('memberId');
  const memberId = Number(member) || undefined;
  const { entryId, notice } = useOneEntry();
  const source = usePagedSource(listContributions, {
    teamId: useTeam().id,
    ...dates,
    isSelfReported,
    memberId,
    entryId,
  });
  const deleteEntry = useAction(deleteContribution);
  const { form, deleting, edit, remove } = useRecordDialogs<Contribution>();
  const quickEntry = useDialog<true>();
  useSearchAction('add', () => mayChange && form.open({}));
  const types = useCall(listTargetTypes, { teamId: useTeam().id }).data;
  const move = useMoveAction(hasModule(useProfile().modules, TREASURY));
  const renderName = (row: Contribution): ReactNode => (
    <PersonLink personId={row.memberId}>{row.memberDisplayName}</PersonLink>
  );
  const fields = { date: 'contributionDateTimeLocal', name: 'memberDisplayName', renderName } as const;
  const columns = useEntryColumns<Contribution>(fields, [
    {
      id: 'fund',
      header: t('funds.fund'),
      width: 116,
      isSortable: false,
      hide: 'onPhone',
      value: ({ fundId }) => types?.find(({ id }) => id === fundId)?.name,
    },
    useSourceColumn(),
  ]);
  const doomed = deleting.subject;

  return (
    <TabPage
      tab="contributions"
      actions={
        mayChange && (
          <>
            <Button label={t('quick.title')} icon={Keyboard} iconOnly="onPhone" onPress={() => quickEntry.open(true)} />
            <AddButton label={t('contributions.add')} onPress={() => form.open({})} />
          </>
        )
      }
      filters={
        <>
          <SeasonPeriodFilter state={when} />
          <Checkbox
            label={t('contributions.onlySelfReported')}
            value={isSelfReported}
            onChange={(isOn) => setOnly(isOn ? 'selfReported' : undefined)}
          />
        </>
      }
    >
      {notice}
      {memberId && (
        <Notice action={<Button label={t('contributions.showEveryone')} onPress={() => setMember(undefined)} />}>
          {t('contributions.ofOneMember')}
        </Notice>
      )}
      <Loaded query={seasons} height={400}>
        {() => (
          <PagedTable
            name="contributions"
            label={t('tabs.contributions')}
            source={source}
            columns={columns}
            defaultSort="-contributionDateTimeLocal"
            totals={({ sum }) => ({ amount: sum })}
            summary={(page) => !entryId && <EntryTotals totals={page} />}
            exportAs={`${t('tabs.contributions')} ${dates.fromDate} ${dates.toDate}`}
            rowId={({ id }) => id}
            rowLabel={(row) => `${row.memberDisplayName}, ${format.date(row.contributionDateTimeLocal)}`}
            rowActions={(row) => [
              mayChange && edit(row, row.activityId !== null),
              move(row, mayChange),
              mayChange && remove(row, row.activityId !== null),
            ]}
            empty={{
              text: t('contributions.empty'),
              action: mayChange && <LinkButton to={tabPath('imports')} label={t('contributions.import')} />,
            }}
          />
        )}
      </Loaded>
      {form.subject && <ContributionForm contribution={form.subject.row} onClose={form.close} />}
      {quickEntry.subject && <QuickEntry onClose={quickEntry.close} />}
      {doomed && (
        <ConfirmDialog
          title={t('contributions.deleteTitle', {
            amount: format.money(doomed.amount),
            name: doomed.memberDisplayName,
          })}
          description={t('contributions.deleteText', { date: doomed.contributionDateTimeLocal })}
          onConfirm={() => deleteEntry({ id: doomed.id, version: doomed.version })}
          onClose={deleting.close}
        />
      )}
    </TabPage>
  );
}
