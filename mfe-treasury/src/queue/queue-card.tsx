import { useCall, useCan } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { countUnmatchedPayments } from '@ajour/shared-domain/imports';
import { useDashboardItems } from '@ajour/shared-host';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** Draws nothing itself, and tells the dashboard what waits in the queue. */
export function QueueCard(): ReactNode {
  const t = useT();
  const count = useCall(countUnmatchedPayments, useCan()('payments.match') ? {} : undefined).data ?? 0;
  const waiting = { text: t('queue.count', { count }), action: t('queue.open'), to: TREASURY_PATHS.queue };
  useDashboardItems({ todos: count > 0 ? [waiting] : [] });
  return null;
}
