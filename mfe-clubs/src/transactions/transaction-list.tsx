import { useAction, usePagedSource } from '@ajour/shared-auth';
import {
  type ClubTransaction,
  deleteClubTransaction,
  listClubTransactions,
  seasonPeriod,
} from '@ajour/shared-domain/clubs';
import { useClubSeason } from '@ajour/shared-host';
import {
  AddButton,
  ConfirmDialog,
  LinkButton,
  Loaded,
  Page,
  Stat,
  Stats,
  useFormat,
  useRecordDialogs,
} from '@ajour/shared-ui';
import { PeriodFilter, usePeriod } from '@ajour/shared-ui/forms';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { TransactionForm } from './transaction-form';

export function TransactionList(): ReactNode {
  const t = useT();
  const format = useFormat();
  const { clubId, clubName, pathTo } = useClub();
  const { seasons, season } = useClubSeason();
  const periodState = usePeriod(season && { ...seasonPeriod(season), label: t('seasonNamed', { name: season.name }) });
  const { from, to } = periodState.period;
  const source = usePagedSource(listClubTransactions, { clubId, fromDate: from, toDate: to });
  const deleteTransaction = useAction(deleteClubTransaction);
  const { form, deleting, edit, remove } = useRecordDialogs<ClubTransaction>();
  const doomed = deleting.subject;
  const money = (amount: number | undefined): string => (amount === undefined ? '–' : format.money(amount));

  const columns: Column<ClubTransaction>[] = [
    { id: 'transactionDate', header: t('date'), type: 'date', phoneWidth: 112 },
    { id: 'userDisplayName', header: t('member'), phoneWidth: 96 },
    { id: 'externalId', header: t('memberNumber'), hide: 'always' },
    { id: 'description', header: t('description'), hide: 'onPhone' },
    {
      id: 'kind',
      header: t('transactions.kind'),
      grow: 0,
      hide: 'onPhone',
      value: ({ kind }) => t(`transactions.kinds.${kind}`),
    },
    { id: 'hours', header: t('transactions.hours'), type: 'number', hide: 'onPhone' },
    { id: 'amount', header: t('amount'), type: 'money', width: 140, phoneWidth: 104 },
  ];

  return (
    <Page
      title={t('transactions.title')}
      context={clubName}
      actions={<AddButton label={t('transactions.add')} onPress={() => form.open({})} />}
      filters={<PeriodFilter state={periodState} />}
    >
      <Loaded query={seasons} height={400}>
        {() => (
          <PagedTable
            name="clubTransactions"
            label={t('transactions.title')}
            source={source}
            columns={columns}
            defaultSort="-transactionDate"
            totals={({ sum }) => ({ amount: sum })}
            summary={(page) => (
              <Stats>
                <Stat label={t('transactions.cash')} value={money(page?.cash)} note={t('transactions.cashNote')} />
                <Stat label={t('transactions.kinds.work')} value={money(page?.byKind.work)} />
                <Stat label={t('transactions.kinds.opening')} value={money(page?.byKind.opening)} />
              </Stats>
            )}
            exportAs={`${t('transactions.title')} ${clubName} ${from} ${to}`}
            rowId={({ id }) => id}
            rowLabel={(row) => `${row.userDisplayName}, ${format.date(row.transactionDate)}`}
            rowActions={(row) => [edit(row, row.activityId !== null), remove(row, row.activityId !== null)]}
            empty={{
              text: t('transactions.empty'),
              action: <LinkButton to={pathTo('clubImports')} label={t('transactions.import')} />,
            }}
          />
        )}
      </Loaded>
      {form.subject && <TransactionForm transaction={form.subject.row} onClose={form.close} />}
      {doomed && (
        <ConfirmDialog
          title={t('transactions.deleteTitle', { amount: format.money(doomed.amount), name: doomed.userDisplayName })}
          description={t('transactions.deleteText', { date: doomed.transactionDate })}
          onConfirm={() => deleteTransaction({ clubTransactionId: doomed.id })}
          onClose={deleting.close}
        />
      )}
    </Page>
  );
}
