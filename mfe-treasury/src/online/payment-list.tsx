import { useAction } from '@ajour/shared-auth';
import { endMonthlyPayment, type OnlinePayment, type StripeConnection } from '@ajour/shared-domain/online-giving';
import { PersonLink } from '@ajour/shared-host';
import { Card, ConfirmDialog, Muted, useDialog } from '@ajour/shared-ui';
import { type Column, DataTable } from '@ajour/shared-ui/grid';
import { CircleStop } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './texts';

const mayStop = ({ isMonthly, isStopping, state }: OnlinePayment): boolean =>
  isMonthly && !isStopping && ['pending', 'running', 'overdue'].includes(state);

/** The monthly payments that run, or in test mode, the test payments, which show nowhere else. */
export function PaymentList({
  connection,
  mayChange,
}: {
  connection: StripeConnection;
  mayChange: boolean;
}): ReactNode {
  const t = useT();
  const { accountId, isLive, payments } = connection;
  const stop = useAction(endMonthlyPayment);
  const stopping = useDialog<OnlinePayment>();
  const doomed = stopping.subject;
  const title = t(isLive ? 'payments.monthly' : 'payments.test');
  const columns: Column<OnlinePayment>[] = [
    {
      id: 'displayName',
      header: t('payments.for'),
      phoneWidth: 96,
      render: (row) => <PersonLink personId={row.personId}>{row.displayName}</PersonLink>,
    },
    { id: 'purpose', header: t('payments.to'), hide: 'onPhone' },
    { id: 'amount', header: t('payments.amount'), type: 'money', phoneWidth: 84 },
    {
      id: 'state',
      header: t('payments.state'),
      phoneWidth: 96,
      value: ({ state, isStopping }) => t(`states.${isStopping && state !== 'ended' ? 'stopping' : state}`),
    },
    { id: 'nextDate', header: t('payments.next'), type: 'date', hide: 'onPhone' },
    { id: 'endDate', header: t('payments.ends'), type: 'date', hide: 'onPhone' },
  ];

  return (
    <Card title={title}>
      {payments.length === 0 ? (
        <Muted>{t('payments.none')}</Muted>
      ) : (
        <DataTable
          name="onlinePayments"
          label={title}
          rows={{ data: payments, error: null, refetch: () => undefined }}
          columns={columns}
          rowId={({ id }) => id}
          rowLabel={({ displayName }) => displayName ?? ''}
          rowActions={
            mayChange
              ? (row) =>
                  mayStop(row)
                    ? [{ label: t('payments.stop'), icon: CircleStop, onAction: () => stopping.open(row) }]
                    : []
              : undefined
          }
          empty={{ text: t('payments.none') }}
        />
      )}
      {doomed && (
        <ConfirmDialog
          title={t('payments.stopTitle', { name: doomed.displayName ?? '' })}
          description={t('payments.stopText')}
          confirmLabel={t('payments.stop')}
          icon={CircleStop}
          onConfirm={() => stop({ accountId, id: doomed.id })}
          onClose={stopping.close}
        />
      )}
    </Card>
  );
}
