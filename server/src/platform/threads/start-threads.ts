import { Piscina } from 'piscina';
import { Refusal } from '#platform/refusals';
import type { Outcome, ThreadSetup, Threads } from './threads';

/** A thread holds a copy of the server's code, so one that is not needed gives its memory back. */
const IDLE_MS = 60_000;

/** V8 lets garbage grow to four times what is in use under its default limit, and to about half again under this one. */
const HEAP_MB = 768;

/**
 * Keeps heavy calls off the thread that answers everyone else. Reads and writes have a thread each,
 * started when first needed: standings never wait for an import, and only one large file is in memory.
 */
export function startThreads<Job>(setup: ThreadSetup): Threads<Job> {
  const pool = (maxYoungGenerationSizeMb: number): Piscina<Job, Outcome> =>
    new Piscina({
      filename: new URL('./thread.js', import.meta.url).href,
      workerData: setup,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      // By default an idle thread blocks, and would not notice a database connection that is lost.
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb, maxOldGenerationSizeMb: HEAP_MB },
    });
  // The reads' thread stays on a busy server and must be small. An import is quicker with room for its garbage.
  const [reads, writes] = [pool(24), pool(48)];

  return {
    async answer(job, isRead, moved) {
      const transferList = moved ? [moved.buffer as ArrayBuffer] : [];
      const outcome = await (isRead ? reads : writes).run(job, { transferList });
      if ('refusal' in outcome) throw new Refusal(outcome.refusal.status, outcome.refusal.problems);
      if ('error' in outcome) throw Object.assign(outcome.error, { code: outcome.code });
      return outcome.answer;
    },
    close: async () => void (await Promise.all([reads.destroy(), writes.destroy()])),
  };
}
