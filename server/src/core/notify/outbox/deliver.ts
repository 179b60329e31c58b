import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel } from '@ajour/shared-domain/messages';
import { Context, type Services } from '#platform/calls';
import { outageOf } from '#platform/database';
import { mailCourier } from '../mail/mail-courier';
import { copies, isStillTheirs, todayOf } from '../notices/copies';
import { openChannels } from '../open-channels';
import { telegramCourier } from '../telegram/telegram-courier';
import type { Courier, DeliveryLog } from './courier';
import { claimNext, type Delivery, hasDue, recordAttempt } from './outbox';
import { type Outcome, refused } from './outcome';

const RECORD_AGAIN_MS = 500;

async function courierOf({ settings }: Services, channel: Channel): Promise<Courier | undefined> {
  const { mail, telegram, publicUrl } = settings;
  return channel === 'mail' ? mail && mailCourier(mail, publicUrl) : telegram && telegramCourier(telegram);
}

async function attempt(ctx: Context, courier: Courier, delivery: Delivery): Promise<Outcome> {
  const query = copies(ctx.db).where('messageRecipients.id', '=', delivery.recipientId);
  const copy = await query.executeTakeFirst();
  if (!copy) return refused('noAddress');
  if (copy.personId !== copy.aboutId) {
    const today = await todayOf(ctx, copy.aboutId);
    if (!(await query.where(isStillTheirs(today)).executeTakeFirst())) return refused('noLongerGuardian');
  }
  return courier.carry(ctx, copy, delivery);
}

/** Waits out a database that is away, since a message whose sending is not recorded goes out again. */
async function record(write: () => Promise<void>, signal?: AbortSignal): Promise<void> {
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (!outageOf(error) || signal?.aborted) throw error;
      await sleep(RECORD_AGAIN_MS);
    }
  }
}

/** Sends all that is due on the channel, one at a time. After the signal it finishes the one under way. */
export async function deliverDue(
  services: Services,
  channel: Channel,
  log: DeliveryLog,
  signal?: AbortSignal,
): Promise<void> {
  // A context holds one moment, so each step takes its own.
  const system = (): Context => Context.system(services);
  if (!(await hasDue(system(), channel)) || !(await openChannels(system()))[channel]) return;
  const courier = await courierOf(services, channel);
  try {
    while (courier && !signal?.aborted) {
      const delivery = await system().write((ctx) => claimNext(ctx, channel));
      if (!delivery) return;
      const outcome = await attempt(system(), courier, delivery);
      await record(() => system().write((ctx) => recordAttempt(ctx, delivery, outcome)), signal);
      if (outcome.result !== 'sent')
        log.warn({ channel, deliveryId: delivery.id, ...outcome }, 'A message was not delivered');
    }
  } finally {
    courier?.close?.();
  }
}
