import type { Activity } from '@ajour/shared-domain/activities';
import { Card, Muted, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import styles from '../rows.module.css';
import { useT } from '../texts';
import { OwnRegistration } from './own-registration';
import { usePlacesText } from './use-places-text';

/** Where the user and each of their children stand, and what they can do about it. */
export function RegistrationCard({ activity }: { activity: Activity }): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const placesText = usePlacesText();
  return (
    <Card title={t('registration.title')} action={<Muted>{placesText(activity)}</Muted>}>
      <Muted>{t(`registration.signUp.${activity.signUp}`, { deadline: dateTime(activity.deadline) })}</Muted>
      {activity.family.length > 0 && (
        <ul className={styles.rows}>
          {activity.family.map((person) => (
            <OwnRegistration key={person.personId} activity={activity} person={person} />
          ))}
        </ul>
      )}
    </Card>
  );
}
