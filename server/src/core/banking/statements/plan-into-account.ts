import { hasLedgerImports, type Line, markDuplicate, type Plan, type Remark, type Scope } from '#core/imports';
import type { Context } from '#platform/calls';
import { insertAll } from '#platform/database';
import { type Account, getAccount } from '../accounts/access';
import { updateAccount } from '../accounts/accounts';
import { placeParts } from '../accounts/recognise';
import { readerOf } from '../accounts/served';
import { restateLines } from '../bookings/entry-changes';

import { loadWorld } from '../routing/world';
import type { AccountPart, Source } from '../sources/source';
import type { Candidate, KnownLine } from './candidate';
import { takeCandidates } from './candidates';
import { compareOnAccount } from './compare-on-account';
import { feedsOf } from './feeds';
import { judge, type Routable } from './judge';
import { nameShares, noticesOf, suggestPeople, warnOfAlike } from './notices';
import { refused } from './refused';
import { storedFacts, storeLines } from './store-lines';

interface Planned extends Routable {
  account: Account;
  part: AccountPart;
  candidates: Candidate[];
}

async function compare(ctx: Context, account: Account, source: Source, part: AccountPart): Promise<Planned> {
  const world = await loadWorld(
    ctx,
    account.teamId,
    account,
    part.movements.map(({ facts }) => facts),
    account.id,
  );
  const candidates = takeCandidates(ctx, world, source, part);
  await compareOnAccount(ctx, account, world, candidates);
  for (const { row, same } of candidates) if (same) markKnown(row, same);
  return { account, part, world, candidates, fresh: candidates.filter(({ same }) => !same) };
}

async function store(
  ctx: Context,
  importId: number,
  layout: string,
  { account, part, candidates }: Planned,
): Promise<void> {
  const { id: accountId, teamId, kind } = account;
  if (!account.number && part.number)
    await updateAccount(ctx, { id: accountId, number: part.number }, { isFromFile: true });
  await takeOver(ctx, account, candidates);
  await storeLines(ctx, { teamId, accountId, ledger: null, clubId: null, kind }, importId, candidates);
  const { today } = await ctx.team(teamId);
  const coverage =
    part.coverage.length > 0 ? part.coverage : [{ from: today, to: today, opening: null, closing: null }];
  await insertAll(
    ctx.db,
    'bankStatements',
    coverage.map(({ from, to, opening, closing }) => ({
      importId,
      accountId,
      layout,
      fromDate: from,
      toDate: to,
      opening,
      closing,
    })),
  );
  // A row that named a person would be in their export, also after its line has moved to someone else.
  for (const { row } of candidates) row.personId = null;
}

/** Plans a statement for its accounts. Every movement becomes a line, once, and no line stops the import. */
export async function planIntoAccount(ctx: Context, { team, accountId }: Scope, source: Source): Promise<Plan> {
  const parts = source.parts();
  const chosen = accountId ? await getAccount(ctx, accountId, 'accountId') : undefined;
  const { placed, fault: misplaced } = await placeParts(ctx, team.id, source, parts, chosen);
  const [shown, shownAccount] = [...placed].find(([, { id }]) => id === (chosen?.id ?? id)) ?? [
    parts[0] as AccountPart,
    chosen,
  ];
  const unknown = parts.filter((part) => !placed.has(part));
  const unknownAccounts = parts.length > 1 ? [...new Set(unknown.flatMap(({ number }) => number ?? []))] : [];
  const about = {
    account: {
      id: shownAccount?.id ?? null,
      name: shown.name,
      kind: shown.kind,
      number: shown.number,
      isOneOfSeveral: parts.length > 1,
    },
    unknownAccounts,
  };
  const isFed = (await feedsOf(ctx.db, team.id)).some((feed) =>
    [...placed.values()].some(({ id }) => id === feed.accountId),
  );
  if (isFed) return { ...refused(source, { code: 'accountIsFed' }), ...about };
  const fault =
    [...(placed.size > 0 ? placed.keys() : parts.every((part) => part.fault) ? parts : [])].find((part) => part.fault)
      ?.fault ?? misplaced;
  if (fault) return { ...refused(source, fault), ...about };

  for (const { row } of unknown.flatMap(({ movements }) => movements)) row.leaveUnbooked('ignored', 'ofUnknownAccount');
  const planned: Planned[] = [];
  for (const [part, account] of placed) planned.push(await compare(ctx, account, source, part));
  await judge(ctx, team.id, planned, source.options);
  const notices: Remark[] =
    unknownAccounts.length > 0
      ? [{ code: 'unknownAccounts', params: { numbers: unknownAccounts.slice(0, 40).join(', ') } }]
      : [];
  for (const { account, part, candidates } of planned)
    notices.push(...part.notices, ...(await noticesOf(ctx, account, candidates)));

  return {
    ...about,
    notices,
    visibleTo: readerOf(...placed.values()),
    async annotate(ctx) {
      await nameShares(ctx, team.id, source);
      for (const { world, candidates } of planned) {
        if (await hasLedgerImports(ctx.db, team.id))
          await warnOfAlike(ctx, team.id, candidates, ({ bankLineId }) => bankLineId === null);
        suggestPeople(world, candidates);
      }
    },
    async book(ctx, importId) {
      await source.remember(ctx.db, team.id);
      for (const one of planned) await store(ctx, importId, source.layout, one);
    },
  };
}

function markKnown(row: Line, same: KnownLine): void {
  if (row.outcome === 'ignored') return;
  markDuplicate(row, { importId: same.importId, isErased: Number(same.isErased), isHidden: false });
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
