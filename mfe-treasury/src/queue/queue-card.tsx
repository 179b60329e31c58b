import { useCall } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { countUnmatchedPayments } from '@ajour/shared-domain/imports';
import { LinkButton, Notice, Skeleton } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function QueueCard(): ReactNode {
  const t = useT();
  const { data: count, isLoading } = useCall(countUnmatchedPayments, {});
  if (isLoading) return <Skeleton height={200} />;
  if (!count) return null;
  return (
    <Notice kind="warning" action={<LinkButton to={TREASURY_PATHS.queue} label={t('queue.open')} />}>
      {t('queue.count', { count })}
    </Notice>
  );
}
