import { useAction, usePagedSource } from '@ajour/shared-auth';
import { addParticipants, listCandidates } from '@ajour/shared-domain/activities';
import { FormDialog, PeopleField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function AddParticipantsForm({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useT();
  return (
    <FormDialog
      title={t('participants.add')}
      schema={addParticipants.input}
      initial={{ id, participantIds: [] }}
      onSubmit={useAction(addParticipants)}
      onClose={onClose}
    >
      <PeopleField
        name="participantIds"
        label={t('participants.title')}
        hint={t('participants.addHint')}
        source={usePagedSource(listCandidates, { id })}
        autoFocus
      />
    </FormDialog>
  );
}
