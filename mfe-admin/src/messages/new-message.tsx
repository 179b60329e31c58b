import { useAction, useCall, useCan } from '@ajour/shared-auth';
import { isUnanswered, savingOnce } from '@ajour/shared-domain/api';
import { LEDGER_NAMES, LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { listAudiences, type MessageDraft, messageDraft, sendMessage } from '@ajour/shared-domain/messages';
import { Card, LinkButton, Loaded, Page, useDialog } from '@ajour/shared-ui';
import { Form, TextField, UnsavedChangesGuard } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { useT } from '../texts';
import { AudienceFields } from './audience-fields';
import { ChannelNotice } from './channel-notice';
import { HISTORY_PATH, messagePath } from './paths';
import { PreviewDialog } from './preview-dialog';
import { TextWithPlaceholders } from './text-with-placeholders';

export function NewMessage(): ReactNode {
  const t = useT();
  const can = useCan();
  const audiences = useCall(listAudiences, {});
  const previewing = useDialog<MessageDraft>();
  const [wasPreviewed, setPreviewed] = useState(false);
  const [isDirty, setDirty] = useState(false);
  const [sentId, setSentId] = useState<number>();
  const [mayBeSent, setMayBeSent] = useState(false);
  // The idempotency key belongs to the page, so that it outlives a preview that is closed and opened again.
  const post = useAction(sendMessage);
  const [sendOnce] = useState(savingOnce);
  const ledgers = LEDGER_NAMES.filter((ledger) => can(LEDGER_PERMISSION[ledger]));
  if (sentId) return <Navigate to={messagePath(sentId)} replace />;

  async function send(draft: MessageDraft): Promise<void> {
    try {
      setSentId((await sendOnce(draft, () => post(draft))).id);
    } catch (error) {
      setMayBeSent(isUnanswered(error));
      throw error;
    }
  }

  return (
    <Page title={t('messages.new')} isNarrow>
      <ChannelNotice channel="mail" />
      <Loaded query={audiences} height={420}>
        {(choices) => (
          <Card>
            <Form
              schema={messageDraft}
              initial={{
                audience: choices.clubs.length > 0 ? 'club' : 'people',
                clubId: choices.clubs.length === 1 ? choices.clubs[0]?.id : null,
                ledger: ledgers[0],
                topic: '',
                text: '',
              }}
              submitLabel={t('messages.preview.open')}
              actions={<LinkButton to={HISTORY_PATH} label={t('messages.cancel')} />}
              onDirtyChange={setDirty}
              onSubmit={async (draft) => {
                setPreviewed(true);
                previewing.open(draft);
              }}
            >
              <AudienceFields choices={choices} ledgers={ledgers} />
              <TextField name="topic" label={t('messages.topic')} />
              <TextWithPlaceholders ledgers={ledgers} />
            </Form>
          </Card>
        )}
      </Loaded>
      {/* The form takes a preview for a save, and stops guarding the text. */}
      {wasPreviewed && !isDirty && <UnsavedChangesGuard />}
      {previewing.subject && (
        <PreviewDialog draft={previewing.subject} mayBeSent={mayBeSent} onSend={send} onClose={previewing.close} />
      )}
    </Page>
  );
}
