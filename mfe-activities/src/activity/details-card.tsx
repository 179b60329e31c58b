import { useApi, useProfile } from '@ajour/shared-auth';
import { type Activity, getActivityCalendar, SCOPE } from '@ajour/shared-domain/activities';
import { PersonLink, usePress } from '@ajour/shared-host';
import { Button, Card, Facts, saveFile, useFormat } from '@ajour/shared-ui';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './activity.module.css';

export function DetailsCard({ activity }: { activity: Activity }): ReactNode {
  const t = useT();
  const api = useApi();
  const { dateTime, number } = useFormat();
  const { id, description, hourlyRate, currency, isOrganiser } = activity;
  const pressCalendar = usePress(() => api(getActivityCalendar, { id }).then(saveFile));
  const audience = {
    [SCOPE.everybody]: t('scopes.everybody'),
    [SCOPE.club]: activity.clubName,
    [SCOPE.church]: t('scopes.church'),
  };
  // A visitor has no part in the host's team.
  const isAtHome = useProfile().teamId === activity.teamId;
  const named = (personId: number | null, name: string | null): ReactNode =>
    name && <PersonLink personId={isAtHome ? personId : null}>{name}</PersonLink>;
  const created = (
    <>
      {dateTime(activity.createdAt)}
      {'\n'}
      {named(activity.createdById, activity.createdByDisplayName)}
    </>
  );

  return (
    <Card
      title={t('details.about')}
      action={<Button {...pressCalendar} label={t('details.calendar')} icon={CalendarPlus} />}
    >
      {description && <p className={styles.description}>{description}</p>}
      <Facts
        facts={[
          [t('details.host'), activity.teamName],
          [t('setup.scope'), audience[activity.registrationScope]],
          [t('setup.responsible'), named(activity.responsibleMember, activity.responsibleMemberDisplayName)],
          [t('setup.reference'), activity.reference],
          [t('setup.ledger'), t(`ledgers.${activity.ledger}`)],
          [t('setup.rate'), hourlyRate !== null && number(hourlyRate, { style: 'currency', currency })],
          [t('details.approval'), t(activity.isApprovalRequired ? 'details.required' : 'details.notRequired')],
          [t('setup.showInApp'), isOrganiser && !activity.showInApp && t('states.hidden')],
          [t('details.created'), isOrganiser && created],
        ]}
      />
    </Card>
  );
}
