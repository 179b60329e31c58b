import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Chore, Services } from '#platform/calls';
import { sweep } from './housekeeping';

const HOUSEKEEPING: Chore = { name: 'Housekeeping', everyMs: 3_600_000, run: sweep };

/** Keeps every feature's chores going. Returns what stops them, once those under way have ended. */
export function startChores(services: Services, log: FastifyBaseLogger): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat({ name, everyMs, run }: Chore): Promise<void> {
    while (!signal.aborted) {
      await run(services, signal).catch((error: unknown) => log.error({ err: error }, `${name} failed`));
      await sleep(everyMs, undefined, { signal }).catch(() => undefined);
    }
  }

  const running = Promise.all([HOUSEKEEPING, ...services.features.flatMap(({ chores = [] }) => chores)].map(repeat));
  return async () => {
    stopping.abort();
    await running;
  };
}
