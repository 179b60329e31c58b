import type { InputOf } from '@ajour/shared-domain/api';
import { CHANNELS, createTelegramLink, listMessageRecipients, sendMessage } from '@ajour/shared-domain/messages';
import { createLogin } from '#core/directory';
import { deliverDue, readUpdates } from '#core/notify';
import { Context } from '#platform/calls';
import { secondsAfter } from '#platform/clock';
import { startMailServer } from './mail-server';
import { workedExample } from './sample-club';
import { startTelegramStandIn } from './telegram-stand-in';

type Draft = InputOf<typeof sendMessage>;

const stops: (() => Promise<void>)[] = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

/** A sample club with a mail server and a Telegram stand-in. Nothing leaves the outbox until `deliver` is called. */
export async function sampleMessages<Club extends Awaited<ReturnType<typeof workedExample>>>(
  found: (options: Parameters<typeof workedExample>[0]) => Promise<Club> = workedExample as never,
) {
  const [smtp, telegram] = [await startMailServer(), await startTelegramStandIn()];
  stops.push(smtp.stop, telegram.stop);
  const club = await found({ mail: smtp.settings, telegram: telegram.settings });
  const { admin, server, ids, clubId } = club;
  const logged: object[] = [];
  const log = { warn: (details: object) => logged.push(details), error: (details: object) => logged.push(details) };
  const poll = (holder = 'one') => readUpdates(server.services, telegram.settings, { holder, seconds: 0 });

  /** To the whole club, unless told otherwise. */
  const draft = (changes: Partial<Draft> = {}): Draft => ({
    audience: 'club',
    clubId,
    topic: 'News',
    text: 'Hello',
    ...changes,
  });

  return {
    ...club,
    smtp,
    telegram,
    log,
    logged,
    poll,
    draft,
    send: (changes?: Partial<Draft>) => admin(sendMessage, draft(changes)),
    to: (...firstNames: string[]) => ({ audience: 'people' as const, personIds: firstNames.map((name) => ids[name]) }),
    deliver: () => Promise.all(CHANNELS.map((channel) => deliverDue(server.services, channel, log))),
    /** Moves the clock on. */
    wait: (seconds: number) => server.setClock(secondsAfter(server.services.clock.now(), seconds)),
    /** Each recipient as `Anna failed addressRefused`, by name. */
    async statuses(messageId: number) {
      const { rows } = await admin(listMessageRecipients, { messageId, sort: 'displayName' });
      return rows.map(({ displayName, status, deliveries }) =>
        [displayName.split(' ')[0], status, ...deliveries.flatMap(({ failure }) => failure ?? [])].join(' '),
      );
    },
    /** Gives the person a login of this name. */
    async signUp(firstName: string, name: string) {
      await Context.system(server.services).write((ctx) => createLogin(ctx, { name, personId: ids[firstName] }));
      return server.as(ids[firstName]);
    },
    async connect(firstName: string, chatId: number) {
      const api = await server.as(ids[firstName]);
      telegram.say(chatId, `/start ${new URL((await api(createTelegramLink)).url).searchParams.get('start')}`);
      await poll();
      telegram.sent.length = 0;
      return api;
    },
  };
}
