import type { TelegramSettings } from '#platform/settings';
import { localeOfCopy } from '../notices/copies';
import { footerOf, linkOf, wordingOf } from '../notices/wording';
import type { Courier } from '../outbox/courier';
import { type Outcome, refused } from '../outbox/outcome';
import { type BotError, sendText } from './bot-api';
import { findChat, setBlocked } from './chats';
import { splitText } from './split-text';

function outcomeOf({ status, description, retryAfter }: BotError): Outcome {
  if (status === 429) return { result: 'throttled', seconds: Math.max(1, retryAfter ?? 30) };
  if (status === 403) return refused(/blocked|deactivated/i.test(description) ? 'blocked' : 'addressRefused');
  if (status === 400) return refused(/chat not found/i.test(description) ? 'addressRefused' : 'messageRefused');
  return { result: 'outage', failure: status === 401 || status === 404 ? 'accountRefused' : 'unavailable' };
}

export function telegramCourier(bot: TelegramSettings): Courier {
  return {
    async carry(ctx, copy, delivery) {
      const chat = await findChat(ctx.db, copy.personId);
      if (!chat) return refused('noAddress');
      const locale = localeOfCopy(copy);
      const { topic, text } = wordingOf(copy, locale);
      const link = linkOf(copy);
      const paragraphs = [topic, text, link && ctx.services.settings.publicUrl + link, footerOf(copy, locale)];

      let { partsSent } = delivery;
      try {
        for (const part of splitText(paragraphs.filter(Boolean).join('\n\n')).slice(partsSent)) {
          await sendText(bot, chat.chatId, part);
          partsSent += 1;
        }
      } catch (error) {
        const outcome = outcomeOf(error as BotError);
        if ('failure' in outcome && outcome.failure === 'blocked')
          await ctx.write(({ db }) => setBlocked(db, chat.chatId, true));
        return { ...outcome, partsSent, code: (error as BotError).code };
      }
      return { result: 'sent', partsSent };
    },
  };
}
