import { useAction } from '@ajour/shared-auth';
import { type Registration, updateRegistration } from '@ajour/shared-domain/activities';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function CommentForm({ registration, onClose }: { registration: Registration; onClose(): void }): ReactNode {
  const t = useT();
  const { activityId: id, registrationId, comment, participantDisplayName } = registration;
  return (
    <FormDialog
      title={participantDisplayName}
      schema={updateRegistration.input}
      initial={{ id, registrationId, comment }}
      onSubmit={useAction(updateRegistration)}
      onClose={onClose}
    >
      <TextField
        name="comment"
        label={t('registration.comment')}
        hint={t('registration.commentHint')}
        rows={3}
        autoFocus
      />
    </FormDialog>
  );
}
