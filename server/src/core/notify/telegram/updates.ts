import { preferredLocale } from '@ajour/shared-domain/languages';
import * as z from 'zod';
import { Context, type Services } from '#platform/calls';
import type { TelegramSettings } from '#platform/settings';
import { messageTexts } from '../notices/wording';
import { takeLease } from '../outbox/leases';
import { type BotError, callBot, sendText } from './bot-api';
import { forgetChats, setBlocked } from './chats';
import { noteConflict } from './conflict';
import { connectChat } from './connect';

const POLL_SECONDS = 25;
const LEASE_SECONDS = 90;

// A group is no place for one person's messages.
const chat = z.object({ id: z.int(), type: z.literal('private'), username: z.string().optional() });
const said = z.object({ chat, text: z.string(), from: z.object({ language_code: z.string().optional() }).optional() });
const membership = z.object({ chat, new_chat_member: z.object({ status: z.string() }) });

/** An update of any other shape is passed over. */
const updates = z.array(
  z.object({
    update_id: z.int(),
    message: said.optional().catch(undefined),
    my_chat_member: membership.optional().catch(undefined),
  }),
);

/** Does what a person has told the bot, and resolves to its answer. */
async function obey(
  ctx: Context,
  { chat: { id: chatId, username }, text, from }: z.output<typeof said>,
): Promise<string> {
  const t = messageTexts(preferredLocale([from?.language_code ?? '']));
  const [command, token] = text.trim().split(/\s+/);
  if (command === '/stop') {
    await forgetChats(ctx, 'chatId', chatId);
    return t('bot.stopped');
  }
  if (command !== '/start' || !token) return t('bot.help');
  const personId = await connectChat(ctx, token, { chatId, username: username ?? null });
  if (!personId) return t('bot.linkExpired');
  const person = await ctx.db
    .selectFrom('people')
    .select('firstName')
    .where('id', '=', personId)
    .executeTakeFirstOrThrow();
  return t('bot.connected', person);
}

/** One long poll, if this server holds the lease: Telegram lets a bot have one reader at a time. */
export async function readUpdates(
  services: Services,
  bot: TelegramSettings,
  { holder, signal, seconds = POLL_SECONDS }: { holder: string; signal?: AbortSignal; seconds?: number },
): Promise<void> {
  const name = `telegram.updates.${Number.parseInt(bot.token, 10)}`;
  const renew = (): ReturnType<typeof takeLease> =>
    takeLease(Context.system(services), { name, holder }, LEASE_SECONDS);
  const moveCursor = ({ db }: Context, cursor: number | null): Promise<unknown> =>
    db.updateTable('deliveryLeases').set({ cursor }).where('name', '=', name).execute();

  const lease = await renew();
  if (!lease) return;
  const wanted = {
    offset: lease.cursor ?? undefined,
    timeout: seconds,
    allowed_updates: ['message', 'my_chat_member'],
  };
  const reply = await callBot(bot, 'getUpdates', wanted, signal).catch(async (error: BotError) => {
    if (error.status === 409) await noteConflict(Context.system(services));
    throw error;
  });
  const received = updates.parse(reply);
  // The offset has now confirmed all before it. After a quiet week Telegram numbers afresh, and it would hide updates.
  if (received.length === 0 && lease.cursor !== null)
    await Context.system(services).write((ctx) => moveCursor(ctx, null));

  for (const { update_id, message, my_chat_member: change } of received) {
    if (signal?.aborted || !(await renew())) return;
    const answer = await Context.system(services).write(async (ctx) => {
      await moveCursor(ctx, update_id + 1);
      if (change) await setBlocked(ctx.db, change.chat.id, change.new_chat_member.status === 'kicked');
      return message && obey(ctx, message);
    });
    // The answer is a courtesy: the member's profile shows what happened.
    if (message && answer) await sendText(bot, message.chat.id, answer).catch(() => undefined);
  }
}
