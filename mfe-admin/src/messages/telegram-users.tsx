import { usePagedSource } from '@ajour/shared-auth';
import { listTelegramUsers, type TelegramUser } from '@ajour/shared-domain/messages';
import { PersonLink } from '@ajour/shared-host';
import { useFormat } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { ChannelNotice } from './channel-notice';
import { MessagesPage } from './messages-page';

export function TelegramUsers(): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const source = usePagedSource(listTelegramUsers, {});
  const columns: Column<TelegramUser>[] = [
    {
      id: 'displayName',
      header: t('messages.name'),
      render: (row) => <PersonLink personId={row.personId}>{row.displayName}</PersonLink>,
    },
    { id: 'cellPhone', header: t('messages.phone'), isSortable: false, hide: 'onPhone' },
    { id: 'username', header: t('messages.telegram.username'), isSortable: false, hide: 'onPhone' },
    {
      id: 'connectedAt',
      header: t('messages.date'),
      value: ({ connectedAt }) => dateTime(connectedAt),
      hide: 'onPhone',
    },
    {
      id: 'isBlocked',
      header: t('messages.status'),
      value: ({ isBlocked }) => t(isBlocked ? 'messages.failures.blocked' : 'messages.telegram.connected'),
    },
  ];
  return (
    <MessagesPage tab="telegram">
      <ChannelNotice channel="telegram" />
      <PagedTable
        name="telegramUsers"
        label={t('messages.tabs.telegram')}
        source={source}
        columns={columns}
        defaultSort="displayName"
        rowId={({ personId }) => personId}
        rowLabel={({ displayName }) => displayName}
        empty={{ text: t('messages.telegram.empty') }}
      />
    </MessagesPage>
  );
}
