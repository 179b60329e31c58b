import { useAction } from '@ajour/shared-auth';
import { createAccountLink } from '@ajour/shared-domain/accounts';
import { PersonLink } from '@ajour/shared-host';
import { CopyField, Dialog, Loaded, Muted, useFormat } from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useT } from '../texts';

export interface Invitee {
  personId: number;
  displayName: string;
}

/** Makes the person's link as it opens: an invitation, or a password link if they have a login. */
export function InvitationDialog({
  person: { personId, displayName: name },
  onClose,
}: {
  person: Invitee;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const create = useAction(createAccountLink);
  const { dateTime } = useFormat();
  const { data, error, mutate } = useMutation({ mutationFn: () => create({ personId }) });
  useEffect(() => mutate(), [mutate]);

  return (
    <Dialog title={t('invitation.title', { name })} onClose={onClose}>
      <Loaded query={{ data, error, refetch: mutate }} height={160}>
        {({ kind, url, expiresAt }) => (
          <>
            <Muted>
              <PersonLink
                personId={personId}
                within={(name) => t('invitation.text', { name, expiry: dateTime(expiresAt) })}
              >
                {name}
              </PersonLink>
            </Muted>
            <CopyField
              label={t(kind === 'invitation' ? 'invitation.create' : 'invitation.createPassword')}
              value={url}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
