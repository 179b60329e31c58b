import { setTimeout as sleep } from 'node:timers/promises';

/** Most locks are given up within this time. */
const FIRST_WAIT_MS = 200;
const LATER_WAIT_MS = 1000;
/** Lets by whatever has queued behind a try. Its length is random, so that two writes do not collide again. */
const LONGEST_PAUSE_MS = 200;

/** `lock_not_available` and `deadlock_detected`. Both roll the transaction back. */
const isLockedOut = (error: unknown): boolean => ['55P03', '40P01'].includes(Object(error).code);

/** One try at a transaction, which waits no longer than this for any lock. */
type Attempt<Result> = (waitMs: number) => Promise<Result>;

async function untilLetIn<Result>(attempt: Attempt<Result>): Promise<Result> {
  for (;;) {
    try {
      return await attempt(LATER_WAIT_MS);
    } catch (error) {
      if (!isLockedOut(error)) throw error;
      await sleep(Math.random() * LONGEST_PAUSE_MS);
    }
  }
}

/**
 * Makes what runs transactions so that they wait for locks in memory. One that is locked out gives its connection
 * back and joins a queue, where only the first tries again. So a queue holds one connection, however long it is.
 */
export function lockQueues(): <Result>(attempt: Attempt<Result>, queueOf: () => unknown) => Promise<Result> {
  const lastIn = new Map<unknown, Promise<unknown>>();
  return async (attempt, queueOf) => {
    try {
      return await attempt(FIRST_WAIT_MS);
    } catch (error) {
      if (!isLockedOut(error)) throw error;
    }
    const queue = queueOf();
    const turn = Promise.resolve(lastIn.get(queue)).then(() => untilLetIn(attempt));
    lastIn.set(
      queue,
      turn.then(
        () => undefined,
        () => undefined,
      ),
    );
    return turn;
  };
}
