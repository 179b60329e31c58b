import { LRUCache } from 'lru-cache';
import type { Store } from '#platform/database';
import type { Context } from './context';

const MOST_KEPT = 4;

interface Run<Result> {
  startedAt: bigint;
  result: Promise<Result>;
}

export type Share<Result> = (ctx: Context, key: unknown, work: () => Promise<Result>) => Promise<Result>;

/**
 * Lets calls that have queued for the same slow read share one run of it. A run serves only the calls that came
 * before it began, so nobody gets anything older than their own call. The work must not depend on who asks.
 */
export function sharedWork<Result>(): Share<Result> {
  const byStore = new WeakMap<Store, LRUCache<string, Run<Result>>>();

  return (ctx, key, work) => {
    const { arrivedAt } = ctx.caller;
    if (arrivedAt === undefined || ctx.isWriting) return work();
    const runs = byStore.get(ctx.services.store) ?? new LRUCache<string, Run<Result>>({ max: MOST_KEPT });
    byStore.set(ctx.services.store, runs);

    const name = JSON.stringify(key);
    const last = runs.get(name);
    const run = last && last.startedAt > arrivedAt ? last : { startedAt: process.hrtime.bigint(), result: work() };

    runs.set(name, run);

    return run.result;
  };
}
