import { type Line, markDuplicate, type Plan, type Remark, type Scope } from '#core/imports';
import type { Context } from '#platform/calls';
import { type Account, getAccount } from '../accounts/access';
import { updateAccount } from '../accounts/accounts';
import { mismatchOf, recogniseAccount } from '../accounts/recognise';
import { readerOf } from '../accounts/served';
import { restateLines } from '../bookings/entry-changes';
import { isErased } from '../lines/erasure';
import type { StoredLine } from '../lines/lines';
import { loadWorld, periodOf } from '../routing/world';
import type { Source } from '../sources/source';
import { type Candidate, candidatesOf } from './candidates';
import { compareOnAccount } from './compare-on-account';
import { judge } from './judge';
import { annotate, noticesOf } from './notices';
import { storedFacts, storeLines } from './store-lines';

/** Plans a statement for its account. Every movement becomes a line, once, and no line stops the import. */
export async function planIntoAccount(ctx: Context, { team, accountId }: Scope, source: Source): Promise<Plan> {
  const movements = source.movements();
  const account = accountId
    ? await getAccount(ctx, accountId, 'accountId')
    : await recogniseAccount(ctx, team.id, source);
  const stated = { ...source.account, id: account?.id ?? null };
  const fault = account ? await mismatchOf(ctx, account, source) : ({ code: 'accountNeeded' } as const);
  if (!account || fault) {
    for (const { row } of movements) row.outcome = 'unmatched';
    source.faults.push(fault as Remark);
    return { account: stated, book: async () => undefined };
  }

  const world = await loadWorld(
    ctx,
    team.id,
    account,
    movements.map(({ facts }) => facts),
    account.id,
  );
  const candidates = candidatesOf(ctx, world, source.layout, movements);
  await compareOnAccount(ctx, account, world, candidates);
  for (const { row, same } of candidates) if (same) markKnown(row, same);
  await judge(
    ctx,
    world,
    candidates.filter(({ same }) => !same),
    source.options,
  );

  return {
    account: stated,
    visibleTo: readerOf(account),
    notices: await noticesOf(ctx, account, candidates),
    annotate: () => annotate(ctx, world, candidates, ({ bankLineId }) => bankLineId === null),
    async book(importId) {
      await source.remember(ctx.db, team.id);
      if (!account.number && stated.number) await updateAccount(ctx, { id: account.id, number: stated.number });
      await takeOver(ctx, account, candidates);
      await storeLines(
        ctx,
        { teamId: team.id, accountId: account.id, ledger: null, clubId: null, kind: account.kind },
        importId,
        candidates,
      );
      const { from: fromDate, to: toDate } = periodOf(candidates.length > 0 ? candidates : [{ date: team.today }]);
      await ctx.db.insertInto('bankStatements').values({ importId, layout: source.layout, fromDate, toDate }).execute();
      // A row that named a person would be in their export, also after its line has moved to someone else.
      for (const { row } of candidates) row.personId = null;
    },
  };
}

function markKnown(row: Line, same: StoredLine): void {
  if (row.outcome === 'ignored') return;
  markDuplicate(row, { importId: same.importId, isErased: Number(isErased(same)), isHidden: false });
  if (same.state === 'waiting') row.note('alreadyWaiting');
}

/** A line that was made from an earlier release's entry gets the bank's own facts, which may show that the entry was edited. */
async function takeOver(ctx: Context, account: Account, candidates: readonly Candidate[]): Promise<void> {
  const changed: number[] = [];
  for (const candidate of candidates) {
    const { same, amount } = candidate;
    if (same?.accountId !== null) continue;
    const facts = same.layout === null ? storedFacts(candidate) : {};
    await ctx.db
      .updateTable('bankLines')
      .set({ ...facts, accountId: account.id })
      .where('id', '=', same.id)
      .execute();
    if (same.amount !== amount) changed.push(same.id);
  }
  await restateLines(ctx, changed);
}
