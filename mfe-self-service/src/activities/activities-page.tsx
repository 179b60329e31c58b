import { useCall } from '@ajour/shared-auth';
import { isApproved } from '@ajour/shared-domain/activities';
import { listOpenActivities, listOwnActivities, type OwnActivity } from '@ajour/shared-domain/self-service';
import { Badge, Card, EmptyState, Loaded, Muted } from '@ajour/shared-ui';
import { useTimes } from '@ajour/shared-ui/ledger/times';
import { CalendarCheck, CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { MemberPage } from '../frame/member-page';
import { useFamily } from '../frame/use-family';
import { Row, Rows } from '../rows/row';
import { useT } from '../texts';
import { OpenActivities } from './open-activities';

export function ActivitiesPage(): ReactNode {
  const t = useT();
  const { whose } = useFamily();
  const query = useCall(listOwnActivities, whose);
  const hasOffers = useCall(listOpenActivities, whose).data?.activities.length !== 0;
  return (
    <MemberPage title={t('activities.title')}>
      <Loaded query={query} height={300}>
        {(all) => (
          <>
            <OpenActivities />
            <Group title={t('activities.coming')} activities={all.filter(({ isFinished }) => !isFinished)} />
            <Group title={t('activities.past')} activities={all.filter(({ isFinished }) => isFinished).reverse()} />
            {all.length === 0 && !hasOffers && (
              <EmptyState icon={CalendarDays} title={t('activities.empty')} text={t('activities.emptyText')} />
            )}
          </>
        )}
      </Loaded>
    </MemberPage>
  );
}

function Group({ title, activities }: { title: string; activities: OwnActivity[] }): ReactNode {
  const t = useT();
  const { span, duration } = useTimes();
  if (activities.length === 0) return null;
  const counted = activities.filter(isApproved).reduce((all, { minutes }) => all + minutes, 0);
  return (
    <Card title={title} action={counted > 0 && <Muted>{t('activities.counted', { time: duration(counted) })}</Muted>}>
      <Rows label={title}>
        {activities.map((activity) => (
          <Row
            key={activity.activityId}
            icon={activity.isFinished ? CalendarCheck : CalendarDays}
            title={<Link to={`/activities/${activity.activityId}`}>{activity.activityName}</Link>}
            notes={[span(activity), activity.location]}
          >
            <State activity={activity} />
          </Row>
        ))}
      </Rows>
    </Card>
  );
}

function State({ activity }: { activity: OwnActivity }): ReactNode {
  const t = useT();
  const { isCancelled, isFinished, reservePosition, minutes, hoursState } = activity;
  const time = useTimes().duration(minutes);
  if (minutes > 0 && isApproved(activity))
    return (
      <Badge tone="green">
        {t(hoursState === 'approved' ? 'activities.approved' : 'activities.counted', { time })}
      </Badge>
    );
  if (isCancelled) return <Badge tone="red">{t('activities.cancelled')}</Badge>;
  if (minutes > 0) return <Badge tone="yellow">{t('activities.unapproved', { time })}</Badge>;
  if (reservePosition !== null)
    return <Badge tone="yellow">{t('activities.reserve', { place: reservePosition })}</Badge>;
  return isFinished ? (
    <Badge>{t('activities.noHours')}</Badge>
  ) : (
    <Badge tone="green">{t('activities.registered')}</Badge>
  );
}
