import type { FastifyBaseLogger } from 'fastify';
import type { Chore, Services } from '#platform/calls';
import { repeatUntil } from '#platform/clock';
import { sweep } from './housekeeping';

const HOUSEKEEPING: Chore = { name: 'Housekeeping', everyMs: 3_600_000, run: sweep };

/** Keeps every feature's chores going. Returns what stops them, once those under way have ended. */
export function startChores(services: Services, log: FastifyBaseLogger): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function round({ name, isHeavy, run }: Chore): Promise<void> {
    const { threads, clock } = services;
    if (threads && (await isHeavy?.(services))) await threads.answer({ choreName: name, now: clock.now() }, false);
    else await run(services, signal);
  }

  const repeat = (chore: Chore): Promise<void> =>
    repeatUntil(signal, () => round(chore), {
      everyMs: chore.everyMs,
      onError: (error) => log.error({ err: error }, `${chore.name} failed`),
    });

  const running = Promise.all([HOUSEKEEPING, ...services.features.flatMap(({ chores = [] }) => chores)].map(repeat));
  return async () => {
    stopping.abort();
    await running;
  };
}
