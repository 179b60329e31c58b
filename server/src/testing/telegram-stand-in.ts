import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

const TOKEN = '123456:stand-in_TOKEN';

export const refusal = (error_code: number, description: string, parameters?: object) => ({
  ok: false,
  error_code,
  description,
  parameters,
});

/** Answers on loopback as the Bot API's documentation says that Telegram does. */
export async function startTelegramStandIn() {
  const sent: { chat_id: number; text: string; parse_mode?: string }[] = [];
  /** What the next calls of `sendMessage` answer instead. Undefined lets one through. */
  const nextReplies: (ReturnType<typeof refusal> | undefined)[] = [];
  const blocked = new Set<number>();
  const bot = { hasWebhook: false };
  const calls: string[] = [];
  let updates: { update_id: number }[] = [];
  let lastId = 1000;
  let wake: (() => void) | undefined;

  const methods = {
    getMe: () => ({ ok: true, result: { id: 123456, is_bot: true, first_name: 'Ajour', username: 'fjordvik_bot' } }),
    async getUpdates({ offset = 0, timeout = 0 }) {
      if (bot.hasWebhook) return refusal(409, "Conflict: can't use getUpdates method while webhook is active");
      updates = updates.filter(({ update_id }) => update_id >= offset);
      if (updates.length === 0 && timeout > 0) await new Promise<void>((resolve) => (wake = resolve));
      return { ok: true, result: updates };
    },
    sendMessage(message) {
      const instead = nextReplies.shift();
      if (instead) return instead;
      if (blocked.has(message.chat_id)) return refusal(403, 'Forbidden: bot was blocked by the user');
      if (message.text.trim() === '') return refusal(400, 'Bad Request: message text is empty');
      if (message.text.length > 4096) return refusal(400, 'Bad Request: message is too long');
      return { ok: true, result: { message_id: sent.push(message), text: message.text } };
    },
  };

  const server = createServer(async (request, response) => {
    const [, name, method] = request.url.split('/');
    const parameters = await json(request);
    calls.push(method);
    const reply = name === `bot${TOKEN}` ? await methods[method](parameters) : refusal(401, 'Unauthorized');
    response.writeHead(reply.error_code ?? 200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const push = (update: object) => {
    lastId += 1;
    updates.push({ update_id: lastId, ...update });
    wake?.();
  };
  return {
    settings: { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, token: TOKEN },
    sent,
    calls,
    nextReplies,
    blocked,
    bot,
    push,
    /** A user writes to the bot. */
    say: (id: number, text: string, type = 'private') =>
      push({ message: { text, chat: { id, type, username: `user${id}` }, from: { id, language_code: 'en' } } }),
    /** As after a quiet week. */
    numberAfresh() {
      lastId = 0;
    },
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
