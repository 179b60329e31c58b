import { usePagedSource } from '@ajour/shared-auth';
import { listMessages, type Message } from '@ajour/shared-domain/messages';
import { PersonLink } from '@ajour/shared-host';
import { LinkButton, useFormat } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';
import { ChannelNotice } from './channel-notice';
import styles from './messages.module.css';
import { MessagesPage } from './messages-page';
import { messagePath, NEW_PATH } from './paths';
import { StatusBadge } from './status-badge';
import { useMessageTexts } from './use-message-texts';

export function History(): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const { audienceOf, countsOf } = useMessageTexts();
  const source = usePagedSource(listMessages, {});

  const columns: Column<Message>[] = [
    {
      id: 'topic',
      header: t('messages.topic'),
      width: 200,
      phoneWidth: 160,
      render: ({ id, topic }) => (
        <Link className={styles.topic} to={messagePath(id)}>
          {topic}
        </Link>
      ),
    },
    { id: 'audience', header: t('messages.to'), value: audienceOf, isSortable: false, hide: 'onPhone' },
    {
      id: 'senderName',
      header: t('messages.from'),
      isSortable: false,
      hide: 'onPhone',
      render: ({ senderId, senderName }) => <PersonLink personId={senderId}>{senderName}</PersonLink>,
    },
    {
      id: 'createdAt',
      header: t('messages.date'),
      value: ({ createdAt }) => dateTime(createdAt),
      width: 185,
      grow: 0,
      hide: 'onPhone',
    },
    {
      id: 'recipients',
      header: t('messages.recipients'),
      type: 'number',
      width: 120,
      grow: 0,
      isSortable: false,
      hide: 'onPhone',
    },
    {
      id: 'statuses',
      header: t('messages.delivery'),
      width: 180,
      phoneWidth: 150,
      grow: 0,
      isSortable: false,
      value: (message) => countsOf(message)[0]?.label ?? '',
      render: (message) => {
        const [first] = countsOf(message);
        return first && <StatusBadge status={first.status}>{first.label}</StatusBadge>;
      },
    },
  ];

  return (
    <MessagesPage tab="history">
      <ChannelNotice channel="mail" />
      <PagedTable
        name="messages"
        label={t('messages.tabs.history')}
        source={source}
        columns={columns}
        defaultSort="-createdAt"
        rowId={({ id }) => id}
        rowLabel={({ topic }) => topic}
        empty={{ text: t('messages.empty'), action: <LinkButton to={NEW_PATH} label={t('messages.writeFirst')} /> }}
      />
    </MessagesPage>
  );
}
