import { LANGUAGES, preferredLocale } from '@ajour/shared-domain/languages';
import { CHANNELS } from '@ajour/shared-domain/messages';
import { fold } from '@ajour/shared-domain/text';
import type { Context } from '#platform/calls';
import { batches, insertAll, type Row } from '#platform/database';
import type { Reader } from './readers';
import { summaryOf, type Values } from './wording';

type Stored = Row<'messages'>;
export type NewMessage = Pick<Stored, 'teamId' | 'kind' | 'visibleTo'> &
  Partial<Pick<Stored, 'topic' | 'text' | 'audience' | 'audienceName'>>;

export interface NewCopy {
  personId: number;
  aboutId: number;
  by: Reader['by'];
  values?: Values | undefined;
  linkHash?: string;
}

/** The topic, in every language when Ajour words it. */
export function searchTextOf(message: Pick<Stored, 'kind' | 'topic' | 'text'>): string {
  const topics = new Set(LANGUAGES.map((language) => summaryOf(message, preferredLocale([language])).topic));
  return fold([...topics].join(' '));
}

/** Stores the message, fills the inboxes and queues the rest, all in the caller's transaction. */
export async function post(ctx: Context, given: NewMessage, copies: readonly NewCopy[]): Promise<Stored> {
  const createdAt = ctx.now.toISOString();
  const values = { topic: '', text: '', ...given };

  const message = await ctx.db
    .insertInto('messages')
    .values({
      ...values,
      searchText: searchTextOf(values),
      locale: ctx.caller.locale,
      senderId: ctx.actor.personId,
      createdAt,
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  // Someone who is waiting for one link must not queue behind a message to thousands.
  const priority = given.kind === 'accountLink' && copies.length === 1 ? 0 : 1;
  for (const batch of batches(copies)) {
    const stored = await ctx.db
      .insertInto('messageRecipients')
      .values(
        batch.map(({ personId, aboutId, by, values = {}, linkHash = null }) => ({
          messageId: message.id,
          personId,
          aboutId,
          linkHash,
          values: JSON.stringify(values),
          isInInbox: by.includes('inbox') ? 1 : 0,
        })),
      )
      .returning(['id', 'personId', 'aboutId'])
      .execute();
    const routes = new Map(batch.map(({ personId, aboutId, by }) => [`${personId} ${aboutId}`, by]));
    const deliveries = stored.flatMap(({ id: recipientId, personId, aboutId }) =>
      CHANNELS.filter((channel) => routes.get(`${personId} ${aboutId}`)?.includes(channel)).map(
        (channel) => ({ recipientId, channel, priority, status: 'queued', dueAt: createdAt }) as const,
      ),
    );
    await insertAll(ctx.db, 'outbox', deliveries);
  }
  return message;
}
