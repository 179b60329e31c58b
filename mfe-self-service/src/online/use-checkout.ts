import { useApi } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import { startOnlinePayment } from '@ajour/shared-domain/online-giving';
import type { PaymentSheet } from '@ajour/shared-domain/self-service';
import { useMutation } from '@tanstack/react-query';

type Order = Pick<InputOf<typeof startOnlinePayment>, 'amount' | 'isMonthly' | 'endsWithTarget'>;

/** Sends the payer to Stripe's page, for the sheet's person, ledger and fund. */
export function useCheckout({ personId, ledger, fund }: PaymentSheet): {
  start(order: Order): void;
  isPending: boolean;
  error: Error | null;
} {
  const api = useApi();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (order: Order) => api(startOnlinePayment, { personId, ledger, fundId: fund?.id, ...order }),
    onSuccess: ({ url }) => location.assign(url),
    networkMode: 'always',
  });
  return { start: mutate, isPending, error };
}
