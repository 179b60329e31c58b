import type { Permission } from '@ajour/shared-domain/access';
import { type AnyRow, CUT, type Holdings, type Identity } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { copies, localeOfCopy } from './notices/copies';
import { searchTextOf } from './notices/post';
import { wordingOf } from './notices/wording';

async function readerOf({ messageId }: Row<'messageRecipients'>, { db }: Context): Promise<Permission> {
  const message = await db
    .selectFrom('messages')
    .select('visibleTo')
    .where('id', '=', messageId)
    .executeTakeFirstOrThrow();
  return message.visibleTo;
}

/** The message as its reader got it, which shows the values too. */
async function explain({ id }: Row<'messageRecipients'>, db: Db): Promise<AnyRow> {
  const copy = await copies(db).where('messageRecipients.id', '=', id).executeTakeFirstOrThrow();
  const deliveries = await db
    .selectFrom('outbox')
    .select(['channel', 'status', 'settledAt'])
    .where('recipientId', '=', id)
    .execute();
  return { ...wordingOf(copy, localeOfCopy(copy)), createdAt: copy.createdAt, deliveries, values: undefined };
}

/** What was written to or about one person alone is theirs, whether or not it has their name in it. */
async function emptyPersonalMessages({ db }: Context, { person }: Identity): Promise<void> {
  const sent = db.selectFrom('messageRecipients').select('messageId');
  await db
    .updateTable('messages')
    .set({ topic: CUT, text: CUT, searchText: '' })
    .where('text', '!=', '')
    .where('id', 'in', sent.where('aboutId', '=', person.id))
    .where('id', 'not in', sent.where('aboutId', '!=', person.id))
    .execute();
}

export const notifyHoldings: Holdings = {
  messages: {
    team: 'foreignKey',
    mentions: ['senderId'],
    words: ['topic', 'text', 'audienceName'],
    derived: { searchText: searchTextOf },
    plain: ['kind', 'audience', 'visibleTo', 'locale'],
    beforeErase: emptyPersonalMessages,
  },
  // The rows of the outbox go with these.
  messageRecipients: {
    own: { by: ['personId', 'aboutId'], export: readerOf, merge: 'move', erase: 'delete', move: 'stay' },
    json: ['values'],
    secrets: ['linkHash'],
    explain,
  },
  outbox: { plain: ['channel', 'status', 'failure', 'leasedUntil'] },
  deliveryLeases: { plain: ['name', 'holder', 'until'] },
  telegramChats: {
    own: { by: ['personId'], export: 'messages.send', merge: { oncePer: [] }, erase: 'delete', move: 'stay' },
    key: ['personId'],
    plain: ['username'],
  },
  telegramLinks: {
    own: { by: ['personId'], export: 'never', merge: 'drop', erase: 'delete', move: 'stay' },
    key: ['tokenHash'],
    secrets: ['tokenHash'],
  },
};
