import type { Store } from '../database/store';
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
  const byStore = new WeakMap<Store, Map<string, Run<Result>>>();

  return (ctx, key, work) => {
    const { arrivedAt } = ctx.caller;
    if (arrivedAt === undefined || ctx.isWriting) return work();
    const runs = byStore.get(ctx.services.store) ?? new Map<string, Run<Result>>();
    byStore.set(ctx.services.store, runs);

    const name = JSON.stringify(key);
    const last = runs.get(name);
    const run = last && last.startedAt > arrivedAt ? last : { startedAt: process.hrtime.bigint(), result: work() };
    runs.delete(name);
    runs.set(name, run);
    if (runs.size > MOST_KEPT) runs.delete(runs.keys().next().value as string);
    return run.result;
  };
}
