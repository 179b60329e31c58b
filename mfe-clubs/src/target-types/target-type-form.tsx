import { useAction } from '@ajour/shared-auth';
import { type ClubTargetType, createClubTargetType, updateClubTargetType } from '@ajour/shared-domain/clubs';
import { useProblemText } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function TargetTypeForm({ type, onClose }: { type: ClubTargetType | undefined; onClose(): void }): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  const create = useAction(createClubTargetType);
  const update = useAction(updateClubTargetType);
  return (
    <FormDialog
      title={t(type ? 'targetTypes.edit' : 'targetTypes.add')}
      schema={createClubTargetType.input}
      initial={type ?? {}}
      onSubmit={(values) => (type ? update({ ...type, ...values }) : create(values))}
      onClose={onClose}
    >
      <TextField name="name" label={t('name')} autoFocus />
      <TextField
        name="declaration"
        label={t('declaration')}
        rows={4}
        hint={t('targetTypes.declarationHint', { text: textOf({ code: 'defaultDeclaration' }) })}
      />
    </FormDialog>
  );
}
