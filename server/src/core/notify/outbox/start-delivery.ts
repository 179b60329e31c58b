import { randomUUID } from 'node:crypto';
import { CHANNELS } from '@ajour/shared-domain/messages';
import { Context, type Services } from '#platform/calls';
import { repeatUntil } from '#platform/clock';
import { readUpdates } from '../telegram/updates';
import type { DeliveryLog } from './courier';
import { deliverDue } from './deliver';
import { releaseLeases } from './leases';
import { hurry } from './outbox';

const IDLE_MS = 1000;
const AFTER_ERROR_MS = 15_000;

/** Keeps the outbox moving and listens to the bot. Returns what stops both, once the attempt under way has ended. */
export function startDelivery(services: Services, log: DeliveryLog): () => Promise<void> {
  const { settings, store } = services;
  const channels = CHANNELS.filter((channel) => settings[channel]);
  const stopping = new AbortController();
  const { signal } = stopping;
  const report = (error: unknown): void => log.error({ err: error }, 'Delivery was interrupted');
  const repeat = (step: () => Promise<void>): Promise<void> =>
    repeatUntil(signal, step, { everyMs: IDLE_MS, afterErrorMs: AFTER_ERROR_MS, onError: report });

  async function send(): Promise<void> {
    if (channels.length > 0) await Context.system(services).write(hurry).catch(report);
    await Promise.all(channels.map((channel) => repeat(() => deliverDue(services, channel, log, signal))));
  }

  async function listen(): Promise<void> {
    const { telegram } = settings;
    if (!telegram) return;
    const holder = randomUUID();
    await repeat(() => readUpdates(services, telegram, { holder, signal }));
    await store.write((db) => releaseLeases(db, holder)).catch(report);
  }

  const running = Promise.all([send(), listen()]);
  return async () => {
    stopping.abort();
    await running;
  };
}
