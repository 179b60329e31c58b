import { usePagedSource } from '@ajour/shared-auth';
import { listMessageRecipients, type Message, type MessageRecipient } from '@ajour/shared-domain/messages';
import { PersonLink } from '@ajour/shared-host';
import { Dialog, Facts, Select, Stack, useDialog, useFormat, useSearchParam } from '@ajour/shared-ui';
import { type Column, PagedTable, TwoLines } from '@ajour/shared-ui/grid';
import { useQueryClient } from '@tanstack/react-query';
import { Eye, UserPen } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { personPath } from '../people/paths';
import { useT } from '../texts';
import { MessageText } from './message-text';
import { StatusBadge } from './status-badge';
import { useMessageTexts } from './use-message-texts';

interface Way {
  name: string;
  state: string;
  at: string | null;
}

/** What became of a recipient's copy on each way that it went. */
function useWays(): (recipient: MessageRecipient) => Way[] {
  const t = useT();
  const { dateTime } = useFormat();
  return ({ deliveries, isInInbox, readAt }) => [
    ...deliveries.map(({ channel, status, failure, at }) => ({
      name: t(`messages.ways.${channel}`),
      state: failure ? t(`messages.failures.${failure}`) : t(`messages.statuses.${status}`),
      at: status === 'retrying' ? t('messages.nextAttempt', { time: dateTime(at) }) : dateTime(at),
    })),
    ...(isInInbox
      ? [
          {
            name: t('messages.ways.inbox'),
            state: t(readAt ? 'messages.read' : 'messages.unread'),
            at: readAt && dateTime(readAt),
          },
        ]
      : []),
  ];
}

function CopyDialog({ recipient, onClose }: { recipient: MessageRecipient; onClose(): void }): ReactNode {
  const ways = useWays()(recipient);
  return (
    <Dialog title={recipient.displayName} onClose={onClose}>
      <Stack>
        <MessageText topic={recipient.topic} text={recipient.text} />
        <Facts facts={ways.map(({ name, state, at }) => [name, at ? `${state} · ${at}` : state])} />
      </Stack>
    </Dialog>
  );
}

export function RecipientTable({ message }: { message: Message }): ReactNode {
  const t = useT();
  const waysOf = useWays();
  const navigate = useNavigate();
  const counts = useMessageTexts().countsOf(message);
  const [wanted, setWanted] = useSearchParam('status', { replace: true });
  const status = counts.find((count) => count.status === wanted)?.status;
  const source = usePagedSource(listMessageRecipients, { messageId: message.id, status });
  const showing = useDialog<MessageRecipient>();

  const queries = useQueryClient();
  const reload = useEffectEvent(() => queries.invalidateQueries({ queryKey: source.key }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the rows follow the counts, which the page keeps fresh.
  useEffect(() => void reload(), [message.statuses]);

  const nameOf = ({ displayName, aboutName }: MessageRecipient): string =>
    aboutName ? t('messages.forChild', { name: displayName, child: aboutName }) : displayName;
  const columns: Column<MessageRecipient>[] = [
    {
      id: 'displayName',
      header: t('messages.recipient'),
      width: 220,
      phoneWidth: 150,
      value: nameOf,
      render: (row) => <Names recipient={row} />,
    },
    { id: 'cellPhone', header: t('messages.phone'), width: 150, grow: 0, isSortable: false, hide: 'onPhone' },
    {
      id: 'status',
      header: t('messages.status'),
      width: 160,
      grow: 0,
      value: (row) => t(`messages.statuses.${row.status}`),
      render: (row) => <StatusBadge status={row.status}>{t(`messages.statuses.${row.status}`)}</StatusBadge>,
    },
    {
      id: 'deliveries',
      header: t('messages.delivery'),
      width: 360,
      isSortable: false,
      hide: 'onPhone',
      value: (row) =>
        waysOf(row)
          .map(({ name, state }) => `${name}: ${state}`)
          .join(' · ') || t('messages.noWay'),
    },
  ];
  const choices = [
    {
      value: null,
      label:
        message.erasedRecipients > 0
          ? t('messages.withErased', { all: message.recipients, erased: message.erasedRecipients })
          : `${t('messages.recipients')}: ${message.recipients}`,
    },
    ...counts.map((count) => ({ value: count.status, label: count.label })),
  ];

  return (
    <>
      <PagedTable
        name="messageRecipients"
        label={t('messages.recipients')}
        source={source}
        columns={columns}
        defaultSort="status"
        exportAs={t('messages.recipients')}
        toolbar={
          <Select
            label={t('messages.status')}
            isLabelHidden
            choices={choices}
            value={status ?? null}
            onChange={(value) => setWanted(value ?? undefined)}
          />
        }
        rowId={({ id }) => id}
        rowLabel={({ displayName }) => displayName}
        rowActions={(row) => [
          { label: t('messages.showCopy'), icon: Eye, onAction: () => showing.open(row) },
          (row.status === 'failed' || row.status === 'unreachable') && {
            label: t('messages.checkAddress'),
            icon: UserPen,
            onAction: () => void navigate(personPath(row.personId)),
          },
        ]}
      />
      {showing.subject && <CopyDialog recipient={showing.subject} onClose={showing.close} />}
    </>
  );
}

function Names({ recipient }: { recipient: MessageRecipient }): ReactNode {
  const t = useT();
  const { personId, displayName, aboutId, aboutName } = recipient;
  return (
    <TwoLines note={null}>
      <PersonLink personId={personId}>{displayName}</PersonLink>
      {aboutName && (
        <PersonLink personId={aboutId} within={(child) => t('messages.forChild', { name: '', child })}>
          {aboutName}
        </PersonLink>
      )}
    </TwoLines>
  );
}
