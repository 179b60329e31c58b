import { useAction, useCall } from '@ajour/shared-auth';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import { previewReminder, type Remindable, type ReminderKind, sendReminders } from '@ajour/shared-domain/reminders';
import { notify, PersonLinks, usePress } from '@ajour/shared-host';
import { Button, Dialog, DialogActions, Loaded, Muted } from '@ajour/shared-ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './reminders.module.css';
import { useT } from './texts';

const NAMES_SHOWN = 20;

interface Props {
  ledger: LedgerName;
  kind: ReminderKind;
  /** As they were when the dialog opened, so that it sends to those whom it shows. */
  people: readonly Remindable[];
  onSent(): void;
  onClose(): void;
}

export function RemindDialog({ ledger, kind, people, onSent, onClose }: Props): ReactNode {
  const t = useT();
  const personIds = people.map(({ personId }) => personId);
  const example = useCall(previewReminder, { ledger, kind, personId: personIds[0] ?? 0 });
  const send = useAction(sendReminders);
  const press = usePress(async () => {
    const { reminded, passedOver } = await send({ ledger, kind, personIds });
    notify(t(passedOver > 0 ? 'dialog.sentToSome' : 'dialog.sent', { reminded, passedOver }));
    onSent();
    onClose();
  });
  const named = people.slice(0, NAMES_SHOWN).map(({ personId, name }) => ({ personId, displayName: name }));

  return (
    <Dialog title={t('dialog.title', { count: people.length })} onClose={onClose}>
      <p>
        <PersonLinks people={named} />
        {people.length > NAMES_SHOWN && ', …'}
      </p>
      <Muted>{t('dialog.text')}</Muted>
      <Loaded query={example} height={240}>
        {(wording) =>
          wording && (
            <blockquote className={styles.example}>
              <strong>{wording.topic}</strong>
              <p>{wording.text}</p>
            </blockquote>
          )
        }
      </Loaded>
      <DialogActions>
        <Button label={t('dialog.cancel')} onPress={onClose} />
        <Button {...press} label={t('dialog.send')} icon={Send} variant="primary" />
      </DialogActions>
    </Dialog>
  );
}
