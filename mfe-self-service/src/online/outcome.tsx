import { useAction } from '@ajour/shared-auth';
import { checkOnlinePayment, type OnlineState } from '@ajour/shared-domain/online-giving';
import { Button, Loaded, Notice } from '@ajour/shared-ui';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWording } from '../use-wording';
import { useT } from './texts';

const KINDS = {
  paid: 'success',
  running: 'success',
  pending: 'info',
  ended: 'info',
  open: 'warning',
  expired: 'warning',
  failed: 'error',
  overdue: 'error',
} as const satisfies Record<OnlineState, string>;

export function Outcome({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useT();
  const { money } = useWording();
  const check = useAction(checkOnlinePayment);
  // The check reloads all else on the screen, and must not reload itself with it.
  const query = useQuery({
    queryKey: ['onlinePayment', id],
    queryFn: () => check({ id }),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={query} height={56}>
      {({ state, amount, purpose, isTest }) => (
        <Notice
          kind={KINDS[state]}
          action={<Button label={t('close')} icon={X} iconOnly="always" variant="quiet" onPress={onClose} />}
        >
          {t(`outcomes.${state === 'expired' ? 'open' : state}`, { amount: money(amount), purpose })}
          {isTest && ` ${t('wasTest')}`}
        </Notice>
      )}
    </Loaded>
  );
}
