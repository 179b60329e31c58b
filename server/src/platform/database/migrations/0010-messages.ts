import type { Migration } from '../schema-builder';

const flag = 'integer not null default 0';
const count = 'integer not null default 0';

export const messages: Migration = async ({ table, index, type }) => {
  await table('messages', {
    id: type.id,
    teamId: 'integer references teams',
    kind: 'text not null',
    topic: 'text not null',
    text: 'text not null',
    searchText: 'text not null',
    audience: 'text',
    audienceName: 'text',
    visibleTo: 'text not null',
    locale: 'text not null',
    senderId: 'integer references people',
    createdAt: 'text not null',
  });
  await index('messages', ['teamId', 'id']);

  await table('messageRecipients', {
    id: type.id,
    messageId: 'integer not null references messages on delete cascade',
    personId: 'integer not null references people',
    aboutId: 'integer not null references people',
    values: 'text not null',
    isInInbox: flag,
    readAt: 'text',
    linkHash: 'text',
  });
  for (const column of ['messageId', 'personId', 'aboutId']) await index('messageRecipients', [column]);

  await table('outbox', {
    id: type.id,
    recipientId: 'integer not null references "messageRecipients" on delete cascade',
    channel: 'text not null',
    priority: 'integer not null',
    status: 'text not null',
    failure: 'text',
    attempts: count,
    partsSent: count,
    dueAt: `${type.sortKey} not null`,
    leasedUntil: type.sortKey,
    settledAt: 'text',
  });
  await index('outbox', ['recipientId', 'channel'], { unique: true });
  await index('outbox', ['channel', 'priority', 'id'], { where: '"settledAt" is null' });

  await table('deliveryLeases', {
    name: 'text primary key',
    holder: 'text not null',
    until: `${type.sortKey} not null`,
    cursor: 'bigint',
  });

  await table('telegramChats', {
    personId: 'integer primary key references people',
    chatId: 'bigint not null',
    username: 'text',
    isBlocked: flag,
    connectedAt: 'text not null',
  });
  await index('telegramChats', ['chatId']);

  await table('telegramLinks', {
    tokenHash: 'text primary key',
    personId: 'integer not null references people',
    expiresAt: 'text not null',
  });
};
