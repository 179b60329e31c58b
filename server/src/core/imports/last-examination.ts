import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Caller, Context } from '#platform/calls';
import { type NotedRead, readsHold, type Store } from '#platform/database';
import type { Examination } from './examine';
import type { Scope } from './importer';

/** An examination with all that it depends on, besides its file. */
interface Held {
  examination: Examination;
  reads: readonly NotedRead[];
  importId: number;
  caller: Caller;
  today: string;
}

/** A shorter file is examined again in no time. */
const FEWEST_LINES = 1000;

/**
 * Verify's last examination of a long file, which saves Complete from routing every line a second time. It is in one
 * thread's memory for a minute, so a Complete that comes later or to another server examines the stored file.
 */
const last = new LRUCache<Store, Held>({ max: 1, ttl: 60_000, ttlAutopurge: true });

/** Before a new file is read, so that two are never in memory. */
export const dropExamination = (): void => last.clear();

export function holdExamination(ctx: Context, { team }: Scope, held: Omit<Held, 'caller' | 'today'>): void {
  if (held.examination.lines.length >= FEWEST_LINES)
    last.set(ctx.services.store, { ...held, caller: ctx.caller, today: team.today });
}

/**
 * The held examination, if a new one would come to the same: the caller has the same rights, it is the same day, and
 * each of its queries gives the same rows under the team's lock. It is given out once, since booking changes it.
 */
export async function takeExamination(
  ctx: Context,
  { team }: Scope,
  importId: number,
): Promise<Examination | undefined> {
  const held = last.get(ctx.services.store);
  dropExamination();
  const isSame = held?.importId === importId && held.today === team.today && isDeepStrictEqual(held.caller, ctx.caller);
  return isSame && (await readsHold(ctx.db, held.reads)) ? held.examination : undefined;
}
