import { setTimeout as sleep } from 'node:timers/promises';

interface Pace {
  /** The pause between the end of one round and the start of the next. */
  everyMs: number;
  afterErrorMs?: number;
  onError(error: unknown): void;
}

/** Runs the work again and again, whether or not it fails. After the signal, it resolves when the last round has ended. */
export async function repeatUntil(signal: AbortSignal, work: () => Promise<void>, pace: Pace): Promise<void> {
  while (!signal.aborted) {
    let pause = pace.everyMs;
    try {
      await work();
    } catch (error) {
      // The signal also cuts off a request that is under way, which is no fault.
      if (!signal.aborted) pace.onError(error);
      pause = pace.afterErrorMs ?? pause;
    }
    await sleep(pause, undefined, { signal }).catch(() => undefined);
  }
}
