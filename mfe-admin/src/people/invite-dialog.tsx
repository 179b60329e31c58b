import { useAction, useCall } from '@ajour/shared-auth';
import type { Problem } from '@ajour/shared-domain/api';
import { getDeliveryChannels, mailAccountLinks } from '@ajour/shared-domain/messages';
import { printInvitations } from '@ajour/shared-domain/people';
import { PersonLinks } from '@ajour/shared-host';
import {
  Button,
  Dialog,
  DialogActions,
  ErrorNotice,
  LinkButton,
  Loaded,
  Muted,
  Notice,
  useProblemText,
} from '@ajour/shared-ui';
import { PrintPreview } from '@ajour/shared-ui/ledger';
import { useMutation } from '@tanstack/react-query';
import { Mail, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import type { Chosen } from './chosen';
import styles from './people.module.css';

interface PassedOver {
  personId: number;
  displayName: string;
  problem: Problem;
}

/** Invites by mail or on paper, and then says who was passed over and why. A password link is only mailed. */
export function InviteDialog({
  personIds,
  who,
  isForPassword,
  onClose,
}: Chosen & { isForPassword?: boolean }): ReactNode {
  const t = useT();
  const channels = useCall(getDeliveryChannels, {});
  const [print, mail] = [useAction(printInvitations), useAction(mailAccountLinks)];
  const printing = useMutation({
    async mutationFn(ids: number[]) {
      const { sheet, invited, passedOver } = await print({ personIds: ids });
      const file = { name: 'invitations.html', contentType: 'text/html', bytes: new TextEncoder().encode(sheet) };
      return { passedOver, file: invited.length > 0 && file };
    },
  });
  const mailing = useMutation({ mutationFn: () => mail({ personIds, onlyInvitations: !isForPassword }) });
  const title = t(isForPassword ? 'people.invite.passwordTitle' : 'people.invite.title', { who });
  const [printed, mailed, error] = [printing.data, mailing.data, printing.error ?? mailing.error];
  // A slip for anyone else would replace the link that was just mailed.
  const withoutAddress = mailed?.skipped.flatMap((one) => (one.reason === 'noEmailAddress' ? one.personId : [])) ?? [];

  return (
    <Dialog title={title} isWide={Boolean(printed?.file)} onClose={onClose}>
      {printed && <PassedOverNotice people={printed.passedOver} />}
      {printed?.file && <PrintPreview title={title} file={printed.file} />}
      {!printed && mailed?.messageId && (
        <Notice
          kind="success"
          action={
            <LinkButton to={`/administration/messages/${mailed.messageId}`} label={t('people.invite.seeDelivery')} />
          }
        >
          {t('people.invite.queued', { count: mailed.queued })}
        </Notice>
      )}
      {!printed && mailed && (
        <PassedOverNotice people={mailed.skipped.map((one) => ({ ...one, problem: { code: one.reason } }))} />
      )}
      {error && <ErrorNotice error={error} />}
      {!printed && withoutAddress.length > 0 && (
        <DialogActions>
          <Button
            label={t('people.invite.printRest')}
            icon={Printer}
            variant="primary"
            isPending={printing.isPending}
            onPress={() => printing.mutate(withoutAddress)}
          />
        </DialogActions>
      )}
      {!printed && !mailed && (
        <Loaded query={channels} height={140}>
          {({ mail: hasMail }) => (
            <>
              <Muted>{t(isForPassword ? 'people.invite.passwordText' : 'people.invite.text')}</Muted>
              {!hasMail && <Notice>{t('people.invite.noMail')}</Notice>}
              <DialogActions>
                {!isForPassword && (
                  <Button
                    label={t('people.invite.print')}
                    icon={Printer}
                    variant={hasMail ? 'secondary' : 'primary'}
                    isPending={printing.isPending}
                    onPress={() => printing.mutate(personIds)}
                  />
                )}
                <Button
                  label={t('people.invite.mail')}
                  icon={Mail}
                  variant={hasMail ? 'primary' : 'secondary'}
                  isDisabled={!hasMail}
                  isPending={mailing.isPending}
                  onPress={() => mailing.mutate()}
                />
              </DialogActions>
            </>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}

function PassedOverNotice({ people }: { people: readonly PassedOver[] }): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  if (people.length === 0) return null;
  return (
    <Notice kind="warning">
      <p>{t('people.invite.passedOver', { count: people.length })}</p>
      <ul className={styles.reasons}>
        {[...new Set(people.map(({ problem }) => problem.code))].map((code) => (
          <li key={code}>
            <strong>
              <PersonLinks people={people.filter(({ problem }) => problem.code === code)} />:
            </strong>{' '}
            {textOf({ code })}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
