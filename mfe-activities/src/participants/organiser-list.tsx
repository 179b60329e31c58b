import { useAction } from '@ajour/shared-auth';
import { type Activity, isApproved, type Registration, removeParticipants } from '@ajour/shared-domain/activities';
import { Button, Card, ConfirmDialog, EmptyState, Menu, Muted, useDialog } from '@ajour/shared-ui';
import { Clock, MessageSquare, UserMinus, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApproveButton, WithdrawButton } from '../hours/approval-buttons';
import { HoursForm, takesHours } from '../hours/hours-form';
import { CommentForm } from '../registration/comment-form';
import { usePlacesText } from '../registration/use-places-text';
import styles from '../rows.module.css';
import { useT } from '../texts';
import { AddParticipantsForm } from './add-participants-form';
import { ListCopies } from './list-copies';
import { ParticipantRows } from './participant-rows';
import { SelectionBar, useSelection } from './selection';

export function OrganiserList({ activity, rows }: { activity: Activity; rows: Registration[] }): ReactNode {
  const t = useT();
  const placesText = usePlacesText();
  const selection = useSelection(rows);
  const adding = useDialog<true>();
  const hours = useDialog<Registration[]>();
  const comment = useDialog<Registration>();
  const removal = useDialog<Registration[]>();
  const { selected, clear } = selection;
  const workers = rows.filter((row) => takesHours(activity, row));

  const add = !activity.isCancelled && (
    <Button label={t('participants.add')} icon={UserPlus} onPress={() => adding.open(true)} />
  );
  const menuFor = (row: Registration): ReactNode => (
    <Menu
      label={t('actionsFor', { name: row.participantDisplayName })}
      actions={[
        workers.includes(row) && { label: t('hours.enter'), icon: Clock, onAction: () => hours.open([row]) },
        { label: t('registration.comment'), icon: MessageSquare, onAction: () => comment.open(row) },
        {
          label: t('participants.remove'),
          icon: UserMinus,
          isDanger: true,
          isDisabled: isApproved(row),
          onAction: () => removal.open([row]),
        },
      ]}
    />
  );

  return (
    <>
      {rows.length === 0 ? (
        <EmptyState icon={Users} title={t('participants.empty')} action={add} />
      ) : (
        <>
          <div className={`${styles.buttons} ${styles.screenOnly}`}>
            {add}
            {workers.length > 0 && (
              <Button label={t('hours.forAll')} icon={Clock} onPress={() => hours.open(workers)} />
            )}
            <ListCopies activity={activity} rows={rows} />
          </div>
          <SelectionBar selection={selection}>
            {selected.some(({ hoursState }) => hoursState === 'unapproved') && (
              <ApproveButton selected={selected} onDone={clear} />
            )}
            {selected.some(isApproved) && <WithdrawButton selected={selected} onDone={clear} />}
            <Button
              label={t('participants.remove')}
              icon={UserMinus}
              isDisabled={selected.length === 0}
              onPress={() => removal.open(selected)}
            />
          </SelectionBar>
          <Card title={t('participants.title')} action={<Muted>{placesText(activity)}</Muted>}>
            <ParticipantRows rows={rows} selection={selection} menuFor={menuFor} />
          </Card>
        </>
      )}
      {adding.subject && <AddParticipantsForm id={activity.id} onClose={adding.close} />}
      {hours.subject && <HoursForm activity={activity} people={hours.subject} onClose={hours.close} />}
      {comment.subject && <CommentForm registration={comment.subject} onClose={comment.close} />}
      {removal.subject && <RemoveDialog id={activity.id} people={removal.subject} onClose={removal.close} />}
    </>
  );
}

function RemoveDialog({ id, people, onClose }: { id: number; people: Registration[]; onClose(): void }): ReactNode {
  const t = useT();
  const remove = useAction(removeParticipants);
  return (
    <ConfirmDialog
      title={t('participants.removeTitle', { count: people.length, name: people[0]?.participantDisplayName ?? '' })}
      description={t('participants.removeText')}
      confirmLabel={t('participants.remove')}
      icon={UserMinus}
      onConfirm={() => remove({ id, registrationIds: people.map(({ registrationId }) => registrationId) })}
      onClose={onClose}
    />
  );
}
