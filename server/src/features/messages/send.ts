import type { Message, MessageDraft } from '@ajour/shared-domain/messages';
import { isUnleased, post } from '#core/notify';
import { audit, type Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict } from '#platform/refusals';
import { describeMessage, openMessage } from './history';
import { planOf } from './plan';

/** The entry holds no text, which the history has. */
function trace(ctx: Context, action: string, message: Row<'messages'>, after: object): Promise<void> {
  const { id: recordId, teamId, visibleTo } = message;
  return audit(ctx, { record: 'messages', recordId, action, visibleTo, teamId, after });
}

export async function send(ctx: Context, draft: MessageDraft): Promise<Message> {
  const { message, copies } = await planOf(ctx, draft);
  if (copies.length === 0) throw conflict({ code: 'audienceEmpty' });
  if (copies.every(({ by }) => by.length === 0)) throw conflict({ code: 'nobodyReachable' });
  const stored = await post(ctx, message, copies);
  await trace(ctx, 'create', stored, { recipients: copies.length });
  return describeMessage(ctx, { messageId: stored.id });
}

export async function retry(ctx: Context, { messageId }: { messageId: number }): Promise<{ queued: number }> {
  const { message } = await openMessage(ctx, messageId);
  const { numUpdatedRows } = await ctx.db
    .updateTable('outbox')
    .set({ status: 'queued', failure: null, attempts: 0, dueAt: ctx.now.toISOString(), settledAt: null })
    .where('status', 'in', ['failed', 'retrying'])
    .where(isUnleased(ctx.now))
    .where('recipientId', 'in', ctx.db.selectFrom('messageRecipients').select('id').where('messageId', '=', messageId))
    .executeTakeFirstOrThrow();
  const queued = Number(numUpdatedRows);
  if (queued > 0) await trace(ctx, 'retry', message, { recipients: queued });
  return { queued };
}
