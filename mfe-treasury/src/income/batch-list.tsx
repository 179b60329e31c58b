import { useAction, useCan, usePagedSource } from '@ajour/shared-auth';
import { type CountedBatch, deleteCountedBatch, listCountedBatches } from '@ajour/shared-domain/banking';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { PersonLink } from '@ajour/shared-host';
import {
  Badge,
  ConfirmDialog,
  Dialog,
  Stack,
  type Tone,
  useDialog,
  useFormat,
  useRecordDialogs,
} from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { ShareList, useMoveAction } from '@ajour/shared-ui/ledger';
import { Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function BatchList(): ReactNode {
  const t = useT();
  const can = useCan();
  const format = useFormat();
  const toLine = useMoveAction(true);
  const deleteBatch = useAction(deleteCountedBatch);
  const { deleting, remove } = useRecordDialogs<CountedBatch>();
  const viewing = useDialog<CountedBatch>();
  const [doomed, shown] = [deleting.subject, viewing.subject];
  const stateOf = ({ total, entered, deposit }: CountedBatch): [Tone, string] => {
    if (entered !== total) return ['red', t('batches.differs', { amount: format.amount(entered) })];
    return deposit
      ? ['green', t('batches.deposited', { date: format.date(deposit.date) })]
      : ['yellow', t('batches.notDeposited')];
  };

  const columns: Column<CountedBatch>[] = [
    { id: 'date', header: t('date'), type: 'date' },
    { id: 'name', header: t('name'), phoneWidth: 100 },
    {
      id: 'place',
      header: t('shares.place'),
      isSortable: false,
      hide: 'onPhone',
      value: ({ clubName }) => clubName ?? t('church'),
    },
    {
      id: 'state',
      header: t('lines.state'),
      width: 220,
      isSortable: false,
      hide: 'onPhone',
      value: (batch) => stateOf(batch)[1],
      render: (batch) => <Badge tone={stateOf(batch)[0]}>{stateOf(batch)[1]}</Badge>,
    },
    { id: 'total', header: t('batches.total'), type: 'money', width: 130, phoneWidth: 96 },
  ];

  return (
    <>
      <PagedTable
        name="countedBatches"
        label={t('batches.tab')}
        source={usePagedSource(listCountedBatches, {})}
        columns={columns}
        defaultSort="-date"
        exportAs={t('batches.tab')}
        rowId={({ id }) => id}
        rowLabel={({ name, date }) => `${name}, ${format.date(date)}`}
        rowActions={(batch) => [
          { label: t('batches.show'), icon: Rows3, onAction: () => viewing.open(batch) },
          toLine({ bankLineId: batch.deposit?.lineId ?? null }, false),
          can(LEDGER_PERMISSION[batch.ledger]) && remove(batch),
        ]}
        empty={{ text: t('batches.empty') }}
      />
      {shown && (
        <Dialog title={shown.name} onClose={viewing.close}>
          <Stack gap="tight">
            <ShareList Name={PersonLink} shares={shown.shares} hasAmounts />
          </Stack>
        </Dialog>
      )}
      {doomed && (
        <ConfirmDialog
          title={t('batches.deleteTitle', { name: doomed.name })}
          description={t('batches.deleteText', { amount: format.money(doomed.entered) })}
          onConfirm={() => deleteBatch({ id: doomed.id, shownEntered: doomed.entered })}
          onClose={deleting.close}
        />
      )}
    </>
  );
}
