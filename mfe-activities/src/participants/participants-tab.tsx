import { useCall } from '@ajour/shared-auth';
import { type Activity, listRegistrations } from '@ajour/shared-domain/activities';
import { PersonLink } from '@ajour/shared-host';
import { Badge, Card, EmptyState, Loaded } from '@ajour/shared-ui';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../rows.module.css';
import { useT } from '../texts';
import { OrganiserList } from './organiser-list';

export function ParticipantsTab({ activity }: { activity: Activity }): ReactNode {
  const t = useT();
  const seesNames = activity.isOrganiser || activity.ownRegistrations.some(({ state }) => state === 'registered');
  const registrations = useCall(listRegistrations, seesNames ? { id: activity.id } : undefined);
  if (!seesNames)
    return <EmptyState icon={Users} title={t('participants.hidden')} text={t('participants.hiddenText')} />;
  return (
    <Loaded query={registrations}>
      {(rows) =>
        activity.isOrganiser ? (
          <OrganiserList activity={activity} rows={rows.filter((row) => 'minutes' in row)} />
        ) : (
          <Card title={t('participants.title')}>
            <ul className={styles.rows}>
              {rows.map(({ registrationId, participantId, participantDisplayName, seesPerson, state }) => (
                <li key={registrationId} className={styles.own}>
                  <PersonLink personId={seesPerson ? participantId : null}>{participantDisplayName}</PersonLink>
                  {state === 'reserve' && <Badge tone="yellow">{t('states.onReserve')}</Badge>}
                </li>
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}
