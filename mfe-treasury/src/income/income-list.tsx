import { useAction, useCan, usePagedSource } from '@ajour/shared-auth';
import { deleteOtherIncome, listOtherIncome, type OtherIncome } from '@ajour/shared-domain/banking';
import type { Period } from '@ajour/shared-domain/dates';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { MONTH_END_PATHS } from '@ajour/shared-domain/month-end';
import { type Action, ConfirmDialog, useFormat, useRecordDialogs } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { useMoveAction, useOneEntry, useShareText } from '@ajour/shared-ui/ledger';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { monthEndTexts } from '../month-end/texts';
import { useT } from '../texts';
import { IncomeForm } from './income-form';

export function IncomeList({ period: { from, to } }: { period: Period }): ReactNode {
  const t = useT();
  const monthEndT = monthEndTexts.useT();
  const can = useCan();
  const ledgerT = ledgerTexts.useT();
  const format = useFormat();
  const { where } = useShareText();
  const move = useMoveAction(true);
  const deleteIncome = useAction(deleteOtherIncome);
  const { form, deleting, edit, remove } = useRecordDialogs<OtherIncome>();
  const { entryId, notice } = useOneEntry();
  const doomed = deleting.subject;
  const navigate = useNavigate();
  const isFree = ({ ledger, activityId }: OtherIncome): boolean => can(LEDGER_PERMISSION[ledger]) && !activityId;
  const share = ({ id, activityId }: OtherIncome): Action => ({
    label: monthEndT(activityId ? 'sharing.see' : 'sharing.start'),
    icon: Users,
    onAction: () => void navigate(MONTH_END_PATHS.sharing(id)),
  });

  const columns: Column<OtherIncome>[] = [
    { id: 'date', header: t('date'), type: 'date' },
    { id: 'giver', header: t('giver'), hide: 'onPhone' },
    { id: 'description', header: t('description'), grow: 2, isSortable: false, phoneWidth: 100 },
    { id: 'place', header: t('shares.place'), isSortable: false, hide: 'onPhone', value: where },
    {
      id: 'method',
      header: ledgerT('method'),
      width: 92,
      grow: 0,
      isSortable: false,
      hide: 'onPhone',
      value: ({ method }) => (method === 'unknown' ? null : ledgerT(`methods.${method}`)),
    },
    { id: 'amount', header: t('amount'), type: 'money', width: 130, phoneWidth: 96 },
  ];

  return (
    <>
      {notice}
      <PagedTable
        name="otherIncome"
        label={t('otherIncome')}
        source={usePagedSource(listOtherIncome, { fromDate: from, toDate: to, entryId })}
        columns={columns}
        defaultSort="-date"
        totals={({ sum }) => ({ amount: sum })}
        exportAs={`${t('otherIncome')} ${from} ${to}`}
        rowId={({ id }) => id}
        rowLabel={(row) => [row.giver ?? row.description, format.date(row.date)].filter(Boolean).join(', ')}
        rowActions={(row) => [
          ...(isFree(row) ? [edit(row), move(row), remove(row)] : [move(row, false)]),
          (row.activityId !== null || (isFree(row) && row.amount > 0)) && share(row),
        ]}
        empty={{ text: t('income.empty') }}
      />
      {form.subject && <IncomeForm income={form.subject.row} onClose={form.close} />}
      {doomed && (
        <ConfirmDialog
          title={t('income.deleteTitle', { amount: format.money(doomed.amount), date: format.date(doomed.date) })}
          description={t(doomed.bankLineId ? 'income.deleteFromLine' : 'income.deleteText')}
          onConfirm={() => deleteIncome({ id: doomed.id, version: doomed.version })}
          onClose={deleting.close}
        />
      )}
    </>
  );
}
