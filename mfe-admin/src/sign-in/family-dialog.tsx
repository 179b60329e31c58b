import { useAction, useCall } from '@ajour/shared-auth';
import { getFamilyToInvite } from '@ajour/shared-domain/accounts';
import type { OutputOf } from '@ajour/shared-domain/api';
import { getDeliveryChannels, type LinkSkipReason, mailAccountLinks } from '@ajour/shared-domain/messages';
import { printInvitations } from '@ajour/shared-domain/people';
import { PersonLink, PersonLinks } from '@ajour/shared-host';
import {
  Button,
  CopyField,
  Dialog,
  DialogActions,
  ErrorNotice,
  Loaded,
  Muted,
  Notice,
  useProblemText,
} from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { Link2, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './texts';

type Family = OutputOf<typeof getFamilyToInvite>;

interface Props {
  person: { personId: number; displayName: string };
  onClose(): void;
}

export function FamilyDialog({ person: { personId, displayName: name }, onClose }: Props): ReactNode {
  const t = useT();
  const family = useCall(getFamilyToInvite, { personId });
  return (
    <Dialog title={t('family.title', { name })} onClose={onClose}>
      <Loaded query={family} height={180}>
        {(found) => <Invitations {...found} />}
      </Loaded>
    </Dialog>
  );
}

/** Each adult gets a link of their own, under the rules of a single invitation. */
function Invitations({ adults, children }: Family): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  const hasMail = useCall(getDeliveryChannels, {}).data?.mail;
  const [mail, makeLinks] = [useAction(mailAccountLinks), useAction(printInvitations)];
  const mailing = useMutation({ mutationFn: (personIds: number[]) => mail({ personIds, onlyInvitations: true }) });
  const linking = useMutation({ mutationFn: (personIds: number[]) => makeLinks({ personIds }) });
  const error = linking.error ?? mailing.error;

  const skipOf = (id: number): LinkSkipReason | undefined =>
    mailing.data?.skipped.find(({ personId }) => personId === id)?.reason;
  const isMailed = (id: number): boolean => mailing.isSuccess && mailing.variables.includes(id) && !skipOf(id);
  // A link for someone who was just mailed would replace the mailed one.
  const waiting = adults.flatMap(({ personId, hasLogin }) => (hasLogin || isMailed(personId) ? [] : personId));

  function stateOf({ personId, displayName: name, email, hasLogin }: Family['adults'][number]): ReactNode {
    const link = linking.data?.invited.find((one) => one.personId === personId);
    if (link) return <CopyField label={t('family.linkOf', { name })} value={link.url} />;
    if (isMailed(personId))
      return (
        <Notice kind="success">
          <PersonLink personId={personId} within={(name) => t('family.mailed', { name, email: email ?? '' })}>
            {name}
          </PersonLink>
        </Notice>
      );
    const code = linking.data?.passedOver.find((one) => one.personId === personId)?.problem.code ?? skipOf(personId);
    const text = (
      <p>
        <strong>
          <PersonLink personId={personId}>{name}</PersonLink>:
        </strong>{' '}
        {code ? textOf({ code }) : hasLogin ? t('family.hasLogin') : (email ?? t('family.noAddress'))}
      </p>
    );
    return code ? <Notice kind="warning">{text}</Notice> : text;
  }

  return (
    <>
      <Muted>{t(waiting.length > 0 || mailing.isSuccess ? 'family.text' : 'family.nobody')}</Muted>
      {adults.map((adult) => (
        <div key={adult.personId}>{stateOf(adult)}</div>
      ))}
      {children.length > 0 && (
        <Muted>
          <PersonLinks people={children} within={(names) => t('family.children', { names })} />
        </Muted>
      )}
      {error && <ErrorNotice error={error} />}
      {waiting.length > 0 && !linking.isSuccess && (
        <DialogActions>
          <Button
            label={t('family.showLinks')}
            icon={Link2}
            variant={hasMail && !mailing.isSuccess ? 'secondary' : 'primary'}
            isDisabled={mailing.isPending}
            isPending={linking.isPending}
            onPress={() => linking.mutate(waiting)}
          />
          {hasMail && !mailing.isSuccess && (
            <Button
              label={t('family.mail')}
              icon={Mail}
              variant="primary"
              isDisabled={linking.isPending}
              isPending={mailing.isPending}
              onPress={() => mailing.mutate(waiting)}
            />
          )}
        </DialogActions>
      )}
    </>
  );
}
