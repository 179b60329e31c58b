import type { ProblemCode } from '@ajour/shared-domain/api';
import type { WaitingReason } from '@ajour/shared-domain/banking';
import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import { money } from '@ajour/shared-domain/money';
import { fingerprinter } from '#core/imports';
import { Context } from '#platform/calls';
import { type Db, isAmong } from '#platform/database';
import { Refusal } from '#platform/refusals';
import { type Account, getAccount } from '../accounts/access';
import { lineGivenBack, shareGivenBack } from '../bookings/given-back';
import { replaceBookings } from '../bookings/replace-bookings';
import { changeState, lineSearchText, type StoredLine } from '../lines/lines';
import { hashesOf } from '../lines/same-line';
import { closedMonthFinder } from '../months/closed-months';
import { DAYS_UNDER_WAY } from '../reconciliation/payouts';
import { loadDirectory } from '../routing/directory';
import { PayerReader } from '../routing/payer';
import { type Verdict, verdictOn, waits } from '../routing/verdict';
import type { LineFacts } from '../sources/source';
import { FEED_LAYOUT, keepFeed, namesProvider } from './feeds';

/** A movement that a provider delivers by itself, and what is to become of it. */
export interface Received {
  /** The provider's id of the movement. An account stores each once. */
  sourceId: string;
  /** The `sourceId` of the line that this one takes back or restores. It lends this one its payer and text. */
  givesBackId?: string | undefined;
  facts: LineFacts;
  /** `asGivenBack` books it where that line is booked. */
  wanted: Verdict | 'asGivenBack';
}

export interface Delivery {
  lines?: readonly Received[];
  /** A payout, and the movements whose money it took. */
  paidOut?: { payoutId: string; sourceIds: readonly string[] };
  /** The provider has nothing more up to this day. */
  coveredThrough?: IsoDate;
}

/** Whatever else refuses a share means that the person or the account no longer has that ledger. */
const WAITS_FOR: Partial<Record<ProblemCode, WaitingReason>> = {
  seasonClosed: 'locked',
  lockedByTransfer: 'locked',
  transferUncovered: 'locked',
  personErased: 'payeeErased',
};

/** The one door for a provider's lines. It stores those that are new, under the team's lock, and never refuses one. */
export function receiveLines(outer: Context, accountId: number, delivery: Delivery): Promise<void> {
  const { lines = [], paidOut, coveredThrough } = delivery;
  // Whoever prompted the delivery, such as a member who returns from paying, did not book it.
  return Context.system(outer.services, outer.db).write(async (ctx) => {
    const account = await getAccount(ctx, accountId);
    const importId = await keepFeed(ctx, account, coveredThrough);

    for (const received of lines) {
      const line = await storeIfNew(ctx, account, importId, received);
      if (!line) continue;
      const { state, reason } = await bookAsWanted(ctx, account, line, received.wanted);
      await ctx.db
        .updateTable('bankLines')
        .set({ state, reason, hasWaited: state === 'waiting' ? 1 : 0 })
        .where('id', '=', line.id)
        .execute();
      if (line.nature === 'payout' && line.amount < 0) await setAsideAtBank(ctx, line);
    }
    if (!paidOut) return;
    await ctx.db
      .updateTable('bankLines')
      .set({ payoutId: paidOut.payoutId })
      .where('accountId', '=', accountId)
      .where(isAmong(ctx.db, 'sourceId', paidOut.sourceIds))
      .execute();
  });
}

async function storeIfNew(
  ctx: Context,
  { id: accountId, teamId }: Account,
  importId: number,
  { sourceId, facts: given, ...received }: Received,
): Promise<StoredLine | undefined> {
  const { db } = ctx;
  const givesBackId = received.givesBackId ?? null;
  const earlier = await lineGivenBack(db, { accountId, givesBackId });
  const facts = earlier ? { ...given, payer: earlier.payer, text: earlier.text } : given;
  const last = await db
    .selectFrom('bankLines')
    .select(({ fn }) => fn.max('line').as('line'))
    .where('importId', '=', importId)
    .executeTakeFirst();
  return db
    .insertInto('bankLines')
    .values({
      ...facts,
      ...hashesOf(facts, fingerprinter(ctx, teamId)),
      searchText: lineSearchText(facts),
      teamId,
      accountId,
      sourceId,
      givesBackId,
      importId,
      line: (last?.line ?? 0) + 1,
      layout: FEED_LAYOUT,
      state: 'waiting',
      reason: 'noMatch',
      hasWaited: 0,
    })
    .onConflict((existing) => existing.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** Books the line as wanted, by the rules of any other booking, and returns the verdict that it came to. */
async function bookAsWanted(
  ctx: Context,
  account: Account,
  line: StoredLine,
  wanted: Received['wanted'],
): Promise<Verdict> {
  const verdict =
    wanted === 'asGivenBack'
      ? verdictOn((await shareGivenBack(ctx, line, line.amount)) ?? 'originUnclear', 'refund')
      : wanted;
  if (verdict.state === 'waiting') return verdict;
  if (await isClosed(ctx.db, line)) return waits('monthClosed');
  if (verdict.state !== 'booked') return verdict;
  if (verdict.reason === 'givingPage' && (await mayBeMember(ctx, line))) return waits('giverMayBeMember');
  try {
    await replaceBookings(ctx, { line, account, served: account }, verdict.shares);
    return verdict;
  } catch (error) {
    // A line without bookings is refused before anything is written.
    if (!(error instanceof Refusal)) throw error;
    return waits(error.problems.map(({ code }) => WAITS_FOR[code])[0] ?? 'payeeMoved');
  }
}

const isClosed = async (db: Db, line: StoredLine): Promise<boolean> =>
  (await closedMonthFinder(db, [line.accountId]))(line) !== undefined;

async function mayBeMember(ctx: Context, line: StoredLine): Promise<boolean> {
  const reader = new PayerReader(await loadDirectory(ctx, line.teamId));
  return reader.read({ ...line, text: null }).couldBe.length > 0;
}

/** The bank's statement may have come first, at a time when no payout was expected. */
async function setAsideAtBank({ db }: Context, { teamId, date, amount }: StoredLine): Promise<void> {
  const alike = await db
    .selectFrom('bankLines')
    .selectAll()
    .where((where) => where.and({ teamId, amount: money(-amount), state: 'waiting', nature: 'payment', version: 1 }))
    .where((where) => where.between('date', date, addDays(date, DAYS_UNDER_WAY)))
    .where('sourceId', 'is', null)
    .where('reason', 'not in', ['maybeDuplicate', 'monthClosed'])
    .orderBy('date')
    .execute();
  const line = alike.find(namesProvider);
  if (!line || (await isClosed(db, line))) return;
  await db.updateTable('bankLines').set({ nature: 'payout' }).where('id', '=', line.id).execute();
  await changeState(db, line, { state: 'setAside', reason: 'payout' });
}
