import { useCall, usePagedSource } from '@ajour/shared-auth';
import {
  type MessageDraft,
  type PreviewRow,
  type PreviewTotals,
  previewMessage,
  ROUTES_TO_READER,
} from '@ajour/shared-domain/messages';
import { PersonLink, PersonLinks } from '@ajour/shared-host';
import {
  Button,
  Dialog,
  DialogActions,
  ErrorNotice,
  Loaded,
  Muted,
  Notice,
  Stack,
  useProblemText,
} from '@ajour/shared-ui';
import { type Column, PagedTable, TwoLines } from '@ajour/shared-ui/grid';
import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { MessageText } from './message-text';
import { StatusBadge } from './status-badge';

interface Props {
  draft: MessageDraft;
  /** An earlier Send got no reply. */
  mayBeSent: boolean;
  onSend(draft: MessageDraft): Promise<void>;
  onClose(): void;
}

function Reach({
  totals: { recipients: people, unreachableRecipients: unreachable, copies, example },
}: {
  totals: PreviewTotals;
}): ReactNode {
  const t = useT();
  const problemText = useProblemText();
  if (!example)
    return <Notice kind="warning">{problemText({ code: people === 0 ? 'audienceEmpty' : 'nobodyReachable' })}</Notice>;

  const ways = ROUTES_TO_READER.filter((way) => copies[way] > 0).map(
    (way) => `${t(`messages.ways.${way}`)}: ${copies[way]}`,
  );
  return (
    <>
      <Notice kind={unreachable > 0 ? 'warning' : 'success'}>
        {t('messages.preview.reach', { reached: people - unreachable, people })} {ways.join(' · ')}
      </Notice>
      <Stack gap="tight">
        <Muted>
          <PersonLink personId={example.personId} within={(name) => t('messages.preview.example', { name })}>
            {example.displayName}
          </PersonLink>
        </Muted>
        <MessageText topic={example.topic} text={example.text} />
      </Stack>
    </>
  );
}

function People({ draft }: { draft: MessageDraft }): ReactNode {
  const t = useT();
  const source = usePagedSource(previewMessage, draft);
  function wayOf(personId: number, reader: PreviewRow['readers'][number]): string {
    const ways = reader.by.map((way) => t(`messages.ways.${way}`)).join(', ');
    return reader.personId === personId ? ways : `${reader.displayName} (${ways})`;
  }
  const howOf = ({ personId, readers }: PreviewRow): string =>
    readers.map((reader) => wayOf(personId, reader)).join(' · ');
  const columns: Column<PreviewRow>[] = [
    {
      id: 'displayName',
      header: t('messages.name'),
      isSortable: false,
      render: ({ personId, displayName }) => <PersonLink personId={personId}>{displayName}</PersonLink>,
    },
    { id: 'cellPhone', header: t('messages.phone'), width: 140, grow: 0, isSortable: false, hide: 'onPhone' },
    {
      id: 'readers',
      header: t('messages.preview.how'),
      width: 240,
      phoneWidth: 150,
      isSortable: false,
      value: howOf,
      render: ({ personId, readers }) =>
        readers.length > 0 ? (
          <TwoLines note={null}>
            <PersonLinks
              people={readers.map((reader) => ({
                personId: reader.personId === personId ? null : reader.personId,
                displayName: wayOf(personId, reader),
              }))}
            />
          </TwoLines>
        ) : (
          <StatusBadge status="unreachable">{t('messages.statuses.unreachable')}</StatusBadge>
        ),
    },
  ];
  return (
    <PagedTable
      name="messagePreview"
      label={t('messages.recipients')}
      source={source}
      columns={columns}
      rowId={({ personId }) => personId}
      rowLabel={({ displayName }) => displayName}
    />
  );
}

export function PreviewDialog({ draft, mayBeSent, onSend, onClose }: Props): ReactNode {
  const t = useT();
  const problemText = useProblemText();
  const preview = useCall(previewMessage, { ...draft, limit: 1 });
  const send = useMutation({ mutationFn: () => onSend(draft) });
  return (
    <Dialog title={t('messages.preview.title')} onClose={onClose} isWide>
      <Stack>
        <Loaded query={preview} height={140}>
          {({ page }) => <Reach totals={page} />}
        </Loaded>
        {send.error && <ErrorNotice error={send.error} />}
        {mayBeSent && <Notice kind="warning">{problemText({ code: 'replyLost' })}</Notice>}
        <DialogActions>
          <Button label={t('messages.preview.back')} onPress={onClose} />
          <Button
            label={t('messages.send')}
            icon={Send}
            variant="primary"
            isDisabled={!preview.data?.page.example}
            isPending={send.isPending}
            onPress={() => send.mutate()}
          />
        </DialogActions>
        {Boolean(preview.data?.page.people) && <People draft={draft} />}
      </Stack>
    </Dialog>
  );
}
