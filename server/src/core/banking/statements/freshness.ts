import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import { ledgerNamed } from '#core/ledger';
import type { Context, Team } from '#platform/calls';
import { isAmong } from '#platform/database';
import { accountsOf } from '../accounts/access';
import { type Place, serves } from '../accounts/served';

/** An account whose statements end this long before another's is no longer waited for. */
const DORMANT_DAYS = 62;

async function lastImportedEntry(
  ctx: Context,
  teamId: number,
  { ledger, clubId }: Place,
): Promise<IsoDate | undefined> {
  const entry = await ledgerNamed(ctx, ledger)
    .entries(ctx.db)
    .select('date')
    .where((where) => where.and(clubId === null ? { teamId } : { clubId }))
    .where('importId', 'is not', null)
    .orderBy('date', 'desc')
    .limit(1)
    .executeTakeFirst();
  return entry?.date;
}

/** The last day that the imports of every account in use cover, for one ledger. Null where nothing was imported. */
export async function paymentsInThrough(ctx: Context, team: Team, place: Place): Promise<IsoDate | null> {
  const { db } = ctx;
  const accountIds = (await accountsOf(db, team.id))
    .filter((account) => serves(account, place) && (account.kind === 'bank' || account.kind === 'vipps'))
    .map(({ id }) => id);
  const covered = await db
    .selectFrom('bankStatements')
    .select(({ fn }) => fn.max('toDate').as('to'))
    .where(isAmong(db, 'accountId', accountIds))
    .groupBy('accountId')
    .execute();
  const ends = covered.map(({ to }) => to).sort();
  const newest = ends.at(-1);
  const through = newest
    ? ends.find((end) => end >= addDays(newest, -DORMANT_DAYS))
    : await lastImportedEntry(ctx, team.id, place);
  // A statement may be ordered to the month's end before that has come.
  return through && through > team.today ? team.today : (through ?? null);
}
