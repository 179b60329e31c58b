import { useCall } from '@ajour/shared-auth';
import { getPaymentSheet } from '@ajour/shared-domain/self-service';
import { Card, Muted } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { PayButton } from '../paying/pay-button';
import { useT } from '../texts';

interface Props {
  personId: number;
  /** What to show if the church has given its members no way to pay. */
  otherwise: ReactNode;
}

/** Someone without a target has no other way to the church's account and their own reference. */
export function GiveCard({ personId, otherwise }: Props): ReactNode {
  const t = useT();
  const payment = { personId, ledger: 'church' } as const;
  const { data: sheet, error } = useCall(getPaymentSheet, payment);
  if (!sheet && !error) return null;
  if (!(sheet?.bank || sheet?.vipps || sheet?.howToPay)) return otherwise;
  return (
    <Card title={sheet.recipient} action={<PayButton payment={payment} label={t('fund.give')} />}>
      <Muted>{t('overview.giveWithoutTarget')}</Muted>
    </Card>
  );
}
