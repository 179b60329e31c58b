import * as calls from '@ajour/shared-domain/messages';
import fc from 'fast-check';
import { sampleClub } from '../../../testing/sample-club';
import { sampleMessages } from '../../../testing/sample-messages';
import { refusal } from '../../../testing/telegram-stand-in';
import { splitText } from './split-text';

test('a link connects one private chat, once and for an hour, and either side can disconnect', async () => {
  const { server, admin, ids, teamId, telegram, poll, wait, connect } = await sampleMessages(sampleClub);
  const cato = await server.as(ids.Cato);
  const start = async () => {
    const { url } = await cato(calls.createTelegramLink);
    return `/start ${/^https:\/\/t\.me\/fjordvik_bot\?start=([\w-]{1,64})$/.exec(url)[1]}`;
  };
  const expired = await start();
  wait(3600);
  telegram.say(6, expired);
  await poll();
  const command = await start();
  telegram.say(-5, command, 'group');
  telegram.push({ message: { chat: { id: 6, type: 'private' }, sticker: {} } });
  telegram.say(7_000_000_000, command);
  telegram.say(8, command);
  await poll();
  await poll();
  expect(telegram.sent.map(({ chat_id, text }) => [chat_id, text.slice(0, 8)])).toEqual([
    [6, 'That lin'],
    [7_000_000_000, 'Hi Cato!'],
    [8, 'That lin'],
  ]);
  expect((await admin(calls.listTelegramUsers, { teamId })).rows).toMatchObject([
    { personId: ids.Cato, username: 'user7000000000', isBlocked: false },
  ]);

  telegram.numberAfresh();
  telegram.say(7_000_000_000, '/stop');
  await poll();
  expect(await cato(calls.getTelegramStatus)).toMatchObject({ isAvailable: true, isConnected: false });
  await connect('Cato', 7);
  await cato(calls.disconnectTelegram);
  expect((await admin(calls.listTelegramUsers)).rows).toEqual([]);

  await telegram.stop();
  expect(await cato.refusal(calls.createTelegramLink)).toBe('503 telegramUnavailable');
});

test('one server at a time reads the updates, and the next goes on where it ended', async () => {
  const { telegram, poll, wait } = await sampleMessages(sampleClub);
  telegram.say(7, 'Hello');
  await Promise.all([poll('one'), poll('two')]);
  expect(telegram.calls).toEqual(['getUpdates', 'sendMessage']);
  wait(90);
  await poll('three');
  await poll('one');
  expect(telegram.calls.slice(2)).toEqual(['getUpdates']);
});

test('administrators are told while something else reads the bot', async () => {
  const { admin, telegram, poll, wait } = await sampleMessages(sampleClub);
  const warnings = async () => (await admin.reply(calls.listTelegramUsers)).warnings;
  telegram.bot.hasWebhook = true;
  await expect(poll()).rejects.toThrow('409');
  expect(await warnings()).toEqual([{ code: 'telegramConflict' }]);
  telegram.bot.hasWebhook = false;
  wait(120);
  await poll();
  expect(await warnings()).toBeUndefined();
});

test('a long text goes in parts as plain text, and retry_after pauses the whole bot without repeating a part', async () => {
  const { connect, send, to, deliver, telegram, statuses, wait } = await sampleMessages(sampleClub);
  await connect('Cato', 7);
  await connect('Geir', 8);
  telegram.nextReplies.push(undefined, refusal(429, 'Too Many Requests: retry after 40', { retry_after: 40 }));
  const text = `<b>*x*</b> ${'word '.repeat(990)}end`;
  const { id } = await send({ ...to('Cato', 'Geir'), text });
  await deliver();
  wait(39);
  await deliver();
  expect([telegram.sent.length, await statuses(id)]).toEqual([1, ['Cato queued', 'Geir queued']]);
  wait(1);
  await deliver();
  expect(await statuses(id)).toEqual(['Cato sent', 'Geir sent']);
  expect(telegram.sent.map(({ chat_id, parse_mode }) => parse_mode ?? chat_id)).toEqual([7, 7, 8, 8]);
  expect(`${telegram.sent[0].text} ${telegram.sent[1].text}`).toBe(`News\n\n${text}\n\nAlma Admin, Fjordvik`);
});

test('a blocked bot fails that recipient, and passes them over until they unblock it', async () => {
  const { admin, connect, send, to, deliver, telegram, statuses, poll, logged } = await sampleMessages(sampleClub);
  const cato = await connect('Cato', 7);
  await connect('Geir', 8);
  telegram.blocked.add(7);
  telegram.nextReplies.push(undefined, refusal(502, 'Bad Gateway'));
  const { id: messageId } = await send(to('Cato', 'Geir'));
  await deliver();
  expect(await statuses(messageId)).toEqual(['Cato failed blocked', 'Geir retrying unavailable']);
  expect(await statuses((await send(to('Cato'))).id)).toEqual(['Cato inbox']);
  expect(JSON.stringify(logged)).not.toContain(telegram.settings.token);

  telegram.blocked.clear();
  telegram.push({ my_chat_member: { chat: { id: 7, type: 'private' }, new_chat_member: { status: 'member' } } });
  await poll();
  expect((await cato(calls.getTelegramStatus)).isBlocked).toBe(false);
  await admin(calls.retryMessage, { messageId });
  await deliver();
  expect(await statuses(messageId)).toEqual(['Cato sent', 'Geir sent']);
});

test('splitting loses nothing but spaces, and makes no part that Telegram would refuse', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', 'å', ' ', '\n', '🙂'), maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(texts, (text) => {
      const parts = splitText(text, 8);
      expect(parts.filter((part) => part.length > 8 || part.trim() === '' || /\p{Surrogate}/u.test(part))).toEqual([]);
      expect(parts.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    }),
    { seed: 8 },
  );
});
