import { useCall } from '@ajour/shared-auth';
import { listMonthlyPayments } from '@ajour/shared-domain/online-giving';
import { useSearchParam } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { WithOnline } from './with-online';

/** Stripe sends a payer back with the payment's id in the address. That proves nothing, so Stripe is asked. */
export function ReturnFromStripe(): ReactNode {
  const [inAddress, set] = useSearchParam('payment', { replace: true });
  const id = Number(inAddress);
  if (!id) return null;
  return <WithOnline height={56}>{({ Outcome }) => <Outcome id={id} onClose={() => set(undefined)} />}</WithOnline>;
}

/** All that the caller pays monthly, or on a child's page, what they pay for that child. */
export function MonthlyPayments({ childId }: { childId: number | undefined }): ReactNode {
  const all = useCall(listMonthlyPayments, {}).data ?? [];
  const payments = all.filter(({ personId }) => childId === undefined || personId === childId);
  if (payments.length === 0) return null;
  return <WithOnline height={150}>{({ MonthlyCard }) => <MonthlyCard payments={payments} />}</WithOnline>;
}
