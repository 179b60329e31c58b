import { addDays, type IsoDate, type Period } from '@ajour/shared-domain/dates';
import { ZERO } from '@ajour/shared-domain/money';
import { fold } from '@ajour/shared-domain/text';
import type { Context } from '#platform/calls';
import type { Db } from '#platform/database';
import type { Account } from '../accounts/access';
import { referencesIn } from '../references/digits';
import type { LineFacts } from '../sources/source';

export const FEED_LAYOUT = 'feed';
const PROVIDER = 'Stripe';
/** How long after a provider was last heard from its payouts are still expected at the bank. */
const DAYS_EXPECTED = 31;

/** The standing import of an account whose provider delivers the lines itself, with the days that it has delivered. */
export interface Feed extends Period {
  accountId: number;
  importId: number;
}

export function feedsOf(db: Db, teamId: number): Promise<Feed[]> {
  return db
    .selectFrom('bankStatements')
    .innerJoin('bankAccounts', 'bankAccounts.id', 'accountId')
    .select(['accountId', 'importId', 'fromDate as from', 'toDate as to'])
    .where((where) => where.and({ teamId, layout: FEED_LAYOUT }))
    .execute();
}

export async function feedOf(db: Db, { id, teamId }: Pick<Account, 'id' | 'teamId'>): Promise<Feed | undefined> {
  return (await feedsOf(db, teamId)).find(({ accountId }) => accountId === id);
}

/** The id of the account's standing import, which is made the first time. It covers the days up to `through`. */
export async function keepFeed(ctx: Context, account: Account, through?: IsoDate): Promise<number> {
  const { db } = ctx;
  const feed = await feedOf(db, account);
  if (feed && through && through > feed.to)
    await db.updateTable('bankStatements').set({ toDate: through }).where('importId', '=', feed.importId).execute();
  if (feed) return feed.importId;

  const { id: accountId, teamId } = account;
  const [at, { today }] = [ctx.now.toISOString(), await ctx.team(teamId)];
  const { id: importId } = await db
    .insertInto('imports')
    .values({
      type: 'BankStatement',
      teamId,
      accountId,
      fileName: PROVIDER,
      searchText: fold(PROVIDER),
      culture: ctx.caller.locale,
      options: '{}',
      digest: '',
      headers: '[]',
      itemCount: 0,
      totalAmount: ZERO,
      verifiedAt: at,
      completedAt: at,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('bankStatements')
    .values({ importId, accountId, layout: FEED_LAYOUT, fromDate: today, toDate: today })
    .execute();
  return importId;
}

/** For an account that has no lines. */
export async function dropFeed(db: Db, account: Pick<Account, 'id' | 'teamId'>): Promise<void> {
  const feed = await feedOf(db, account);
  if (feed) await db.deleteFrom('imports').where('id', '=', feed.importId).execute();
}

export const namesProvider = ({ payer, text }: Partial<LineFacts>): boolean => /\bstripe\b/i.test(`${payer} ${text}`);

/** Money from the provider is a payout only while a feed delivers the payments in it. Otherwise it is income. */
export function isFedPayout(feeds: readonly Feed[], line: LineFacts): boolean {
  return (
    line.nature === 'payment' &&
    feeds.some(({ from, to }) => line.date >= from && line.date <= addDays(to, DAYS_EXPECTED)) &&
    namesProvider(line) &&
    referencesIn(line).length === 0
  );
}
