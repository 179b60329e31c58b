import * as z from 'zod';
import type { TelegramSettings } from '#platform/settings';

const TIMEOUT_SECONDS = 15;

const reply = z.object({
  ok: z.boolean(),
  result: z.unknown().optional(),
  description: z.string().default(''),
  parameters: z.object({ retry_after: z.number().optional() }).optional(),
});

/** Its message holds only the status, since the request's address holds the token. */
export class BotError extends Error {
  /** For the log. */
  readonly code: string;

  constructor(
    /** 0 when no reply of the Bot API's came. */
    readonly status: number,
    readonly description: string = '',
    readonly retryAfter?: number,
  ) {
    super(status ? `Telegram answered ${status}` : 'Telegram did not answer');
    this.code = `TELEGRAM_${status}`;
  }
}

/** Resolves to the method's result, and rejects only with a `BotError`. `timeout` is a long poll's, in seconds. */
export async function callBot(
  { url, token }: TelegramSettings,
  method: 'getMe' | 'getUpdates' | 'sendMessage',
  parameters: Record<string, unknown> & { timeout?: number } = {},
  signal?: AbortSignal,
): Promise<unknown> {
  const giveUp = new AbortController();
  const abort = (): void => giveUp.abort();
  const timer = setTimeout(abort, signal?.aborted ? 0 : (TIMEOUT_SECONDS + (parameters.timeout ?? 0)) * 1000);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(`${url}/bot${token}/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(parameters),
      redirect: 'error',
      signal: giveUp.signal,
    });
    const answer = reply.parse(await response.json());
    if (!answer.ok) throw new BotError(response.status, answer.description, answer.parameters?.retry_after);
    return answer.result;
  } catch (error) {
    throw error instanceof BotError ? error : new BotError(0);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** With no `parse_mode`, Telegram shows the text as it is. */
export async function sendText(bot: TelegramSettings, chatId: number, text: string): Promise<void> {
  await callBot(bot, 'sendMessage', { chat_id: chatId, text, link_preview_options: { is_disabled: true } });
}
