import { useCall } from '@ajour/shared-auth';
import { type Activity, getActivity, SCOPE } from '@ajour/shared-domain/activities';
import { field, isCallFailure } from '@ajour/shared-domain/api';
import { useSwitchToTeamOf } from '@ajour/shared-host';
import { EmptyState, LinkButton, Loaded, Notice, Page, Tabs, useChunk, useSearchParam } from '@ajour/shared-ui';
import { useTimes } from '@ajour/shared-ui/ledger/times';
import { ArrowLeft, CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { RegistrationCard } from '../registration/registration-card';
import styles from '../rows.module.css';
import { useT } from '../texts';
import { ActivityActions } from './activity-actions';
import { DetailsCard } from './details-card';

function Participants({ activity }: { activity: Activity }): ReactNode {
  const chunk = useChunk('mfe-activities/participants', () => import('../participants/participants-tab'));
  return <Loaded query={chunk}>{({ ParticipantsTab }) => <ParticipantsTab activity={activity} />}</Loaded>;
}

export function ActivityPage(): ReactNode {
  const t = useT();
  const { activityId = '' } = useParams();
  const id = field.id.safeParse(Number(activityId)).data;
  const query = useCall(getActivity, id ? { id } : undefined);
  const isMissing = !id || (isCallFailure(query.error) && query.error.status === 404);
  // An activity that is open to everybody is listed under every team.
  if (useSwitchToTeamOf(query.data?.registrationScope === SCOPE.everybody ? undefined : query.data)) return null;

  if (query.data && !isMissing) return <Loaded query={query}>{(activity) => <Found activity={activity} />}</Loaded>;
  return (
    <Page title={t('activity')} isNarrow>
      {isMissing ? (
        <EmptyState
          icon={CalendarX}
          title={t('notFound', { id: activityId })}
          text={t('notFoundText')}
          action={<LinkButton to="/activities" label={t('card.all')} />}
        />
      ) : (
        <Loaded query={query} height={360}>
          {() => null}
        </Loaded>
      )}
    </Page>
  );
}

function Found({ activity }: { activity: Activity }): ReactNode {
  const t = useT();
  const { span } = useTimes();
  const [tab] = useSearchParam('tab');
  const showsParticipants = tab === 'participants';
  const tabs = [
    { to: `/activities/${activity.id}`, label: t('details.title'), isCurrent: !showsParticipants },
    { to: '?tab=participants', label: t('participants.title'), isCurrent: showsParticipants },
  ];
  return (
    <Page
      title={activity.name}
      description={[span(activity), activity.location].filter(Boolean).join(' · ')}
      actions={
        <>
          <div className={styles.screenOnly}>
            <LinkButton to="/activities" label={t('card.all')} icon={ArrowLeft} iconOnly="onPhone" />
          </div>
          <ActivityActions activity={activity} />
        </>
      }
      tabs={
        <div className={styles.screenOnly}>
          <Tabs label={t('activity')} tabs={tabs} />
        </div>
      }
      isNarrow
    >
      {activity.isCancelled && <Notice kind="warning">{t('details.cancelled')}</Notice>}
      {showsParticipants ? (
        <Participants activity={activity} />
      ) : (
        <>
          <RegistrationCard activity={activity} />
          <DetailsCard activity={activity} />
        </>
      )}
    </Page>
  );
}
