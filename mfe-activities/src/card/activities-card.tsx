import { useCall } from '@ajour/shared-auth';
import { listActivities } from '@ajour/shared-domain/activities';
import { Card, LinkButton, Loaded, Muted } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { AwaitingNotice } from '../hours/awaiting-notice';
import { ActivityRows } from '../overview/activity-rows';
import { useT } from '../texts';

const SHOWN = 3;

/** What is next, and what awaits approval. */
export function ActivitiesCard(): ReactNode {
  const t = useT();
  const next = useCall(listActivities, { isFinished: false, limit: SHOWN });
  return (
    <Card title={t('card.title')} action={<LinkButton to="/activities" label={t('card.all')} variant="quiet" />}>
      <AwaitingNotice />
      <Loaded query={next} height={200}>
        {({ rows }) => (rows.length > 0 ? <ActivityRows activities={rows} /> : <Muted>{t('overview.empty')}</Muted>)}
      </Loaded>
    </Card>
  );
}
