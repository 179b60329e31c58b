import { useAction, useApi, useCan, usePagedSource } from '@ajour/shared-auth';
import { getTaxReceiptsPdf, listTaxReceipts, type TaxReceipt, withdrawTaxReceipt } from '@ajour/shared-domain/tax';
import { notifyError, PersonLink, usePress } from '@ajour/shared-host';
import { Badge, Button, Notice, saveFile, useDialog, useFormat } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { FileDown, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function ReceiptList({ year }: { year: number }): ReactNode {
  const t = useT();
  const api = useApi();
  const format = useFormat();
  const mayEdit = useCan()('church.manage');
  const withdraw = useAction(withdrawTaxReceipt);
  const withdrawing = useDialog<TaxReceipt>();
  const doomed = withdrawing.subject;
  const download = (id?: number): Promise<void> => api(getTaxReceiptsPdf, { year, id }).then(saveFile);
  const downloadingAll = usePress(() => download());
  const withdrawal = ({ withdrawnOn, reason }: TaxReceipt): string =>
    withdrawnOn ? t('receipts.withdrawn', { date: format.date(withdrawnOn), reason: reason ?? '' }) : '';

  const columns: Column<TaxReceipt>[] = [
    {
      id: 'number',
      header: t('receipts.number'),
      width: 120,
      phoneWidth: 96,
      grow: 0,
      render: ({ number, withdrawnOn }) => (withdrawnOn ? <s>{number}</s> : number),
    },
    {
      id: 'giver',
      header: t('name'),
      render: (row) => <PersonLink personId={row.personId}>{row.giver}</PersonLink>,
      width: 180,
      phoneWidth: 110,
    },
    { id: 'issuedOn', header: t('receipts.issuedOn'), type: 'date', hide: 'onPhone' },
    {
      id: 'status',
      header: t('status'),
      width: 260,
      isSortable: false,
      hide: 'onPhone',
      value: (receipt) => withdrawal(receipt) || t('receipts.stands'),
      render: (receipt) => withdrawal(receipt) || <Badge tone="green">{t('receipts.stands')}</Badge>,
    },
    { id: 'total', header: t('amount'), type: 'money', width: 130, phoneWidth: 96 },
  ];

  return (
    <>
      <PagedTable
        name="taxReceipts"
        label={t('receipts.tab')}
        source={usePagedSource(listTaxReceipts, { year })}
        toolbar={<Button label={t('receipts.downloadAll')} icon={FileDown} variant="primary" {...downloadingAll} />}
        totals={({ totals }) => totals}
        columns={columns}
        exportAs={`${t('receipts.tab')} ${year}`}
        rowId={({ id }) => id}
        rowLabel={({ number }) => number}
        rowActions={(receipt) => [
          {
            label: t('receipts.download'),
            icon: FileDown,
            onAction: () => void download(receipt.id).catch(notifyError),
          },
          mayEdit &&
            !receipt.withdrawnOn && {
              label: t('receipts.withdraw'),
              icon: Undo2,
              onAction: () => withdrawing.open(receipt),
            },
        ]}
        empty={{ text: t('receipts.empty') }}
      />
      {doomed && (
        <FormDialog
          title={t('receipts.withdrawTitle', { number: doomed.number })}
          schema={withdrawTaxReceipt.input}
          initial={{ id: doomed.id }}
          submitLabel={t('receipts.withdraw')}
          onSubmit={withdraw}
          onClose={withdrawing.close}
        >
          <Notice kind="warning">
            <PersonLink personId={doomed.personId} within={(name) => t('receipts.withdrawText', { name })}>
              {doomed.giver}
            </PersonLink>
          </Notice>
          <TextField name="reason" label={t('receipts.reason')} autoFocus />
        </FormDialog>
      )}
    </>
  );
}
