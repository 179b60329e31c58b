import { useAction } from '@ajour/shared-auth';
import { type Activity, isApproved, type Registration, register, unregister } from '@ajour/shared-domain/activities';
import { notify, PersonLink, usePress } from '@ajour/shared-host';
import { Badge, Button, ConfirmDialog, Inline, useDialog } from '@ajour/shared-ui';
import { Clock, MessageSquare, UserMinus, UserPlus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { HoursForm, takesHours } from '../hours/hours-form';
import styles from '../rows.module.css';
import { useT } from '../texts';
import { HoursBadge, HoursValue, PlaceBadge } from './badges';
import { CommentForm } from './comment-form';

interface Props {
  activity: Activity;
  person: Activity['family'][number];
}

export function OwnRegistration({ activity, person }: Props): ReactNode {
  const registration = activity.ownRegistrations.find(({ participantId }) => participantId === person.personId);
  const row = useRef<HTMLLIElement>(null);
  const isSignedUp = registration !== undefined;
  const wasSignedUp = useRef(isSignedUp);
  // Registering and unregistering replace the button that had the focus.
  useEffect(() => {
    if (wasSignedUp.current !== isSignedUp && document.activeElement === document.body) row.current?.focus();
    wasSignedUp.current = isSignedUp;
  }, [isSignedUp]);

  return (
    <li ref={row} tabIndex={-1} className={styles.own} aria-label={person.displayName}>
      <strong>
        <PersonLink personId={person.personId}>{person.displayName}</PersonLink>
      </strong>
      {registration ? (
        <SignedUp activity={activity} registration={registration} />
      ) : (
        <SignUp activity={activity} person={person} />
      )}
    </li>
  );
}

function SignUp({ activity: { id, signUp, isOrganiser }, person }: Props): ReactNode {
  const t = useT();
  const save = useAction(register);
  const press = usePress(async () => {
    const { state } = await save({ id, participantId: person.personId });
    notify(t(`registration.done.${state}`, { name: person.displayName }), state === 'reserve' ? 'info' : 'success');
  });
  if (signUp === 'cancelled' || signUp === 'noPlaces' || (signUp === 'deadlinePassed' && !isOrganiser))
    return <Badge>{t(`states.${signUp}`)}</Badge>;
  const label = t(signUp === 'reserve' ? 'registration.joinReserve' : 'registration.register');
  return <Button {...press} label={label} icon={UserPlus} variant="primary" />;
}

function SignedUp({ activity, registration }: { activity: Activity; registration: Registration }): ReactNode {
  const t = useT();
  const dialog = useDialog<'hours' | 'comment' | 'unregister'>();
  const leave = useAction(unregister);
  const { registrationId, comment, minutes, participantDisplayName: name } = registration;
  const mayChange = activity.isOrganiser || (activity.signUp !== 'deadlinePassed' && !activity.isCancelled);

  return (
    <>
      <Inline>
        <PlaceBadge registration={registration} />
        <HoursBadge registration={registration} />
        <HoursValue registration={registration} />
      </Inline>
      {comment && <p className={styles.comment}>{comment}</p>}
      <div className={styles.buttons}>
        {takesHours(activity, registration) && (
          <Button
            label={t(minutes > 0 ? 'hours.change' : 'hours.enter')}
            icon={Clock}
            variant={minutes > 0 ? 'secondary' : 'primary'}
            onPress={() => dialog.open('hours')}
          />
        )}
        {mayChange && activity.showComment && (
          <Button label={t('registration.comment')} icon={MessageSquare} onPress={() => dialog.open('comment')} />
        )}
        {mayChange && !isApproved(registration) && (
          <Button label={t('registration.unregister')} icon={UserMinus} onPress={() => dialog.open('unregister')} />
        )}
      </div>
      {dialog.subject === 'hours' && <HoursForm activity={activity} people={[registration]} onClose={dialog.close} />}
      {dialog.subject === 'comment' && <CommentForm registration={registration} onClose={dialog.close} />}
      {dialog.subject === 'unregister' && (
        <ConfirmDialog
          title={t('registration.unregisterTitle', { name })}
          description={t('participants.removeText')}
          confirmLabel={t('registration.unregister')}
          icon={UserMinus}
          onConfirm={() => leave({ id: activity.id, registrationId })}
          onClose={dialog.close}
        />
      )}
    </>
  );
}
