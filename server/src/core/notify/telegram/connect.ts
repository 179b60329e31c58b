import type { createTelegramLink } from '@ajour/shared-domain/messages';
import * as z from 'zod';
import { traceAccount } from '#core/directory';
import type { Context } from '#platform/calls';
import { secondsAfter } from '#platform/clock';
import type { Row } from '#platform/database';
import { conflict, forbidden, Refusal } from '#platform/refusals';
import { hashOf, newToken } from '#platform/secrets';
import { callBot } from './bot-api';

const SECONDS_VALID = 3600;
const botUser = z.object({ username: z.string().regex(/^\w+$/) });

/** Only for oneself: whoever opens the link reads the person's messages from then on. */
export async function createOwnLink(outer: Context): Promise<z.output<typeof createTelegramLink.output>> {
  const { telegram } = outer.services.settings;
  const { personId } = outer.actor;
  if (!telegram) throw conflict({ code: 'telegramNotSetUp' });
  if (personId === null) throw forbidden();
  const bot = botUser.safeParse(await callBot(telegram, 'getMe').catch(() => undefined));
  if (!bot.success) throw new Refusal(503, [{ code: 'telegramUnavailable' }]);

  // Telegram passes on up to 64 characters of base64url.
  const token = newToken();
  const expiresAt = secondsAfter(outer.now, SECONDS_VALID);
  await outer.write(async ({ db }) => {
    await db.deleteFrom('telegramLinks').where('personId', '=', personId).execute();
    await db
      .insertInto('telegramLinks')
      .values({ tokenHash: hashOf(token), personId, expiresAt })
      .execute();
  });
  return { url: `https://t.me/${bot.data.username}?start=${token}`, expiresAt };
}

/** Uses up the link, and resolves to the person that the chat now belongs to. */
export async function connectChat(
  ctx: Context,
  token: string,
  chat: Pick<Row<'telegramChats'>, 'chatId' | 'username'>,
): Promise<number | undefined> {
  const connectedAt = ctx.now.toISOString();
  const link = await ctx.db
    .deleteFrom('telegramLinks')
    .where('tokenHash', '=', hashOf(token))
    .where('expiresAt', '>', connectedAt)
    .returning('personId')
    .executeTakeFirst();
  if (!link) return undefined;

  const values = { ...chat, connectedAt, isBlocked: 0 } as const;
  await ctx.db
    .insertInto('telegramChats')
    .values({ ...link, ...values })
    .onConflict((existing) => existing.column('personId').doUpdateSet(values))
    .execute();
  await traceAccount(ctx, 'connectTelegram', link.personId);
  return link.personId;
}
