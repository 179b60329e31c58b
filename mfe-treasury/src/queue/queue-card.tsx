import { useCall, useCan } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { lastDayOfPreviousMonth } from '@ajour/shared-domain/dates';
import { countUnmatchedPayments } from '@ajour/shared-domain/imports';
import { getMonthEnd, MONTH_END_PATHS } from '@ajour/shared-domain/month-end';
import { type Todo, useDashboardItems } from '@ajour/shared-host';
import { useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** Draws nothing itself, and tells the dashboard what waits in the queue and whether last month is still open. */
export function QueueCard(): ReactNode {
  const t = useT();
  const { today, date } = useFormat();
  const isTreasurer = useCan()('payments.match');
  const lastMonth = lastDayOfPreviousMonth(today);
  const count = useCall(countUnmatchedPayments, isTreasurer ? {} : undefined).data ?? 0;
  const accounts = useCall(getMonthEnd, isTreasurer ? { month: lastMonth.slice(0, 7) } : undefined).data ?? [];

  const todos: Todo[] = [];
  if (count > 0) todos.push({ text: t('queue.count', { count }), action: t('queue.open'), to: TREASURY_PATHS.queue });
  if (accounts.some(({ mayClose, closedAt, lineCount }) => mayClose && !closedAt && lineCount > 0))
    todos.push({
      text: t('card.openMonth', { month: date(lastMonth, { month: 'long', year: 'numeric' }) }),
      action: t('card.closeMonth'),
      to: MONTH_END_PATHS.close,
    });
  useDashboardItems({ todos });
  return null;
}
