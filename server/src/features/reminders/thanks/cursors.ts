import { allLedgers, type Ledger } from '#core/ledger';
import { type Chore, Context } from '#platform/calls';
import type { Db } from '#platform/database';
import { settingsOf } from '../settings';
import { eachInTurn, speakingFor } from '../team-chores';
import { type Stretch, thankFor } from './thanks';

/** An import brings this many, and may have thousands of people to thank. */
const MANY_ENTRIES = 1000;

async function lastEntryId(db: Db, ledger: Ledger): Promise<number> {
  const last = await ledger.entries(db).select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  return last?.id ?? 0;
}

/**
 * Takes the team's entries that no server has looked at. Transactions do not commit in the order of their ids, but every
 * one that books for this team holds its lock. So under that lock, none of its entries is still on its way.
 */
async function claimNew(ctx: Context, teamId: number, ledger: Ledger): Promise<Stretch | undefined> {
  await ctx.team(teamId);
  const key = { teamId, ledger: ledger.name };
  const cursor = await ctx.db
    .selectFrom('thanksCursors')
    .select('lastEntryId')
    .where((where) => where.and(key))
    .executeTakeFirst();
  const stretch = { after: cursor?.lastEntryId ?? 0, last: await lastEntryId(ctx.db, ledger) };
  if (stretch.last <= stretch.after) return undefined;
  const moved = await ctx.db
    .insertInto('thanksCursors')
    .values({ ...key, lastEntryId: stretch.last })
    .onConflict((stored) =>
      stored
        .columns(['teamId', 'ledger'])
        .doUpdateSet({ lastEntryId: stretch.last })
        .where('thanksCursors.lastEntryId', '=', stretch.after),
    )
    .returning('teamId')
    .executeTakeFirst();
  return moved && stretch;
}

/** A read, so that a server with nothing to thank for never writes. */
async function withNewEntries(ctx: Context): Promise<{ teamId: number; ledger: Ledger; newIds: number }[]> {
  const found = [];
  for (const ledger of allLedgers(ctx)) {
    const last = await lastEntryId(ctx.db, ledger);
    const teams = await ctx.db
      .selectFrom('teams')
      .leftJoin('thanksCursors', (join) =>
        join.onRef('thanksCursors.teamId', '=', 'teams.id').on('ledger', '=', ledger.name),
      )
      .select(['teams.id', 'lastEntryId'])
      .execute();
    for (const { id: teamId, lastEntryId: after } of teams) found.push({ teamId, ledger, newIds: last - (after ?? 0) });
  }
  return found.filter(({ newIds }) => newIds > 0);
}

export const sendThanks: Chore = {
  name: 'Thanks for payments',
  everyMs: 60_000,
  isHeavy: async (services) =>
    (await withNewEntries(Context.system(services))).some(({ newIds }) => newIds > MANY_ENTRIES),
  async run(services, signal) {
    await eachInTurn(
      services,
      signal,
      await withNewEntries(Context.system(services)),
      async (outer, { teamId, ledger }) =>
        (await speakingFor(outer, teamId)).write(async (ctx) => {
          const stretch = await claimNew(ctx, teamId, ledger);
          const { sendsThanks } = await settingsOf(ctx.db, teamId, ledger.name);
          if (stretch && sendsThanks) await thankFor(ctx, await ctx.team(teamId), ledger, stretch);
        }),
    );
  },
};

/** Counts all that is booked so far as history, for a store that is filled with invented payments. */
export async function passOverEntries(ctx: Context): Promise<void> {
  for (const { teamId, ledger } of await withNewEntries(ctx)) await claimNew(ctx, teamId, ledger);
}
