import { useCall } from '@ajour/shared-auth';
import { countHoursToApprove, listActivities } from '@ajour/shared-domain/activities';
import { useDashboardItems } from '@ajour/shared-host';
import { Card, LinkButton, Loaded } from '@ajour/shared-ui';
import type { ReactNode } from 'react';

import { ActivityRows } from '../overview/activity-rows';
import { useT } from '../texts';

const SHOWN = 3;

/** What is next, and what awaits approval. */
export function ActivitiesCard(): ReactNode {
  const t = useT();
  const next = useCall(listActivities, { isFinished: false, limit: SHOWN });
  const count = useCall(countHoursToApprove, {}).data ?? 0;
  const hours = { text: t('approval.awaiting', { count }), action: t('approval.approve'), to: '/activityHours' };
  useDashboardItems({ todos: count > 0 ? [hours] : [] });
  return (
    <Loaded query={next} height={200}>
      {({ rows }) =>
        rows.length > 0 && (
          <Card title={t('card.title')} action={<LinkButton to="/activities" label={t('card.all')} variant="quiet" />}>
            <ActivityRows activities={rows} />
          </Card>
        )
      }
    </Loaded>
  );
}
