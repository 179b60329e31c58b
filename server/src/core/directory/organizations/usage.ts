import type { Problem } from '@ajour/shared-domain/api';
import type { Context } from '#platform/calls';
import { COUNT, counted, isBrokenReference } from '#platform/database';
import { conflict } from '#platform/refusals';
import { untyped } from '../personal-data/own-rows';
import { registryOf } from '../personal-data/registry';

type Owner = 'team' | 'club';

/** What stands in the way of a deletion, by kind. */
export type Usage = Record<string, number>;

export async function holdsMoney(ctx: Context, teamId: number): Promise<boolean> {
  for (const [table, { locksCurrency }] of registryOf(ctx)) {
    if (!locksCurrency) continue;
    const first = untyped(ctx.db).selectFrom(table).select('id').where('teamId', '=', teamId).limit(1);
    if (await (locksCurrency === true ? first.executeTakeFirst() : locksCurrency(ctx.db, teamId))) return true;
  }
  return false;
}

/** Counts the records that keep these teams or clubs from being deleted. */
export async function usageOf(ctx: Context, owner: Owner, ids: readonly number[]): Promise<Usage> {
  const usage: Usage = {};
  for (const [table, { [owner]: removal }] of registryOf(ctx)) {
    if (typeof removal !== 'object') continue;
    const rows = untyped(ctx.db).selectFrom(table).select(COUNT).where(`${owner}Id`, 'in', ids);
    usage[removal.countsAs] = (usage[removal.countsAs] ?? 0) + (await counted(rows));
  }
  return usage;
}

/** Deletes what a team or a club is set up with, which goes when it goes. */
export async function removeSetup(ctx: Context, owner: Owner, id: number): Promise<void> {
  for (const [table, { [owner]: removal }] of registryOf(ctx)) {
    if (typeof removal === 'function') await removal(ctx.db, id);
    if (removal === 'delete') await untyped(ctx.db).deleteFrom(table).where(`${owner}Id`, '=', id).execute();
  }
}

/** Refuses with the counts, or else removes. Any rarer kind of history is guarded by its foreign key. */
export async function removeUnused(code: Problem['code'], usage: Usage, remove: () => Promise<void>): Promise<void> {
  if (Object.values(usage).some((count) => count > 0)) throw conflict({ code, params: usage });
  try {
    await remove();
  } catch (error) {
    throw isBrokenReference(error) ? conflict({ code: 'hasHistory' }) : error;
  }
}
