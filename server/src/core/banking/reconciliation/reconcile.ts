import type { Checked } from '@ajour/shared-domain/api';
import type { getReconciliation, ReconciledPart, reconciliation } from '@ajour/shared-domain/banking';
import { addDays, contains, overlap } from '@ajour/shared-domain/dates';
import { type Money, money, subtract, sum, ZERO } from '@ajour/shared-domain/money';
import { sql } from 'kysely';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { type Flag, isAmong, sumOf } from '#platform/database';
import { getAccount, openAccounts } from '../accounts/access';
import { amountOf, bookingQueries } from '../bookings/bookings';
import type { LineQuery } from '../lines/lines';
import { matchingLines } from '../lines/list-lines';
import { DAYS_REMEMBERED } from '../routing/world';
import { periodOf } from '../sources/source';
import { feedOf } from '../statements/feeds';
import { balancesAround } from './balances';
import { gapsIn, statedBalances } from './gaps';
import { unexplainedAtBank, unexplainedAtProvider, unexplainedInFeed } from './payouts';

type Output = z.output<typeof reconciliation>;
type Parts = Record<ReconciledPart, Money>;

const noParts = (): Parts => ({ church: ZERO, clubs: ZERO, other: ZERO, setAside: ZERO, waiting: ZERO });
const IS_INCOMING = sql<Flag>`case when "bankLines".amount > 0 then 1 else 0 end`;

/**
 * The booked parts are summed from the ledgers, and the total from the lines. So the five add up to it only if every
 * booked line really has its money in a ledger.
 */
async function partsOf(
  ctx: Context,
  lines: LineQuery,
): Promise<
  Pick<Output, ReconciledPart | 'total' | 'moneyIn' | 'moneyOut' | 'incoming'> & { ofClubs: Map<number, Money> }
> {
  const [all, incoming, ofClubs] = [noParts(), noParts(), new Map<number, Money>()];
  const add = (part: ReconciledPart, isIncoming: Flag, amount: number): void => {
    for (const parts of isIncoming ? [all, incoming] : [all]) parts[part] = money(parts[part] + amount);
  };
  const sums = await lines
    .select(['state', IS_INCOMING.as('isIncoming'), sumOf('amount').as('amount')])
    .groupBy(['state', IS_INCOMING])
    .execute();
  for (const { state, isIncoming, amount } of sums) if (state !== 'booked') add(state, isIncoming, amount);

  const isOther = sql<Flag>`case when "personId" is null then 1 else 0 end`;
  for (const bookings of bookingQueries(ctx)) {
    const booked = await lines
      .innerJoin(bookings.selectAll().as('booking'), 'booking.bankLineId', 'bankLines.id')
      .select([
        'state',
        'booking.clubId',
        isOther.as('isOther'),
        IS_INCOMING.as('isIncoming'),
        sumOf('booking.amount').as('amount'),
      ])
      .groupBy(['state', 'booking.clubId', isOther, IS_INCOMING])
      .execute();
    for (const { state, clubId, isIncoming, amount, ...group } of booked) {
      add(group.isOther ? 'other' : clubId ? 'clubs' : 'church', isIncoming, amount);
      if (state !== 'booked') add(state, isIncoming, -amount);
      if (clubId && !group.isOther) ofClubs.set(clubId, sum([ofClubs.get(clubId) ?? ZERO, amount]));
    }
  }
  const moneyIn = amountOf(sums.filter(({ isIncoming }) => isIncoming));
  return { ...all, incoming, ofClubs, total: amountOf(sums), moneyIn, moneyOut: subtract(moneyIn, amountOf(sums)) };
}

export async function reconcile(
  ctx: Context,
  { id, fromDate, toDate }: Checked<typeof getReconciliation>,
): Promise<Output> {
  const { db } = ctx;
  const account = await getAccount(ctx, id);
  const { lines } = await matchingLines(ctx, { accountId: id, fromDate, toDate });
  const { ofClubs, ...parts } = await partsOf(ctx, lines);
  const names = await db
    .selectFrom('clubs')
    .select(['id as clubId', 'name'])
    .where(isAmong(db, 'id', ofClubs.keys()))
    .orderBy('nameKey')
    .execute();

  // The checks look a little past the period, since a gap or a payout may straddle its ends.
  const period = { from: fromDate ?? '1900-01-01', to: toDate ?? '2999-01-01' };
  const files = await db
    .selectFrom('bankStatements')
    .select(['fromDate as from', 'toDate as to', 'opening', 'closing'])
    .where('accountId', '=', id)
    .execute();
  const reach = periodOf(
    [period, ...files.filter((file) => overlap(file, period))].flatMap(({ from, to }) => [
      { date: from },
      { date: to },
    ]),
  );
  const near = { from: addDays(reach.from, -DAYS_REMEMBERED), to: addDays(reach.to, DAYS_REMEMBERED) };
  const around = db
    .selectFrom('bankLines')
    .select(['id', 'date', 'amount', 'balance', 'nature', 'fee'])
    .where('reason', '<>', 'lumpSum')
    .where((where) => where.between('date', near.from, near.to));
  const own = await around.where('accountId', '=', id).execute();
  const providers = (await openAccounts(ctx, account.teamId))
    .filter(({ kind }) => kind !== 'bank')
    .map((provider) => provider.id);
  const payouts =
    account.kind === 'bank'
      ? unexplainedAtBank(
          own,
          await around
            .where('nature', '=', 'payout')
            .where(isAmong(db, 'accountId', providers))
            .execute(),
        )
      : (await feedOf(db, account))
        ? await unexplainedInFeed(db, id)
        : unexplainedAtProvider(own);
  // A provider's balance counts its fees in ways of its own.
  const balanced = account.kind === 'bank' ? own : [];
  return {
    ...parts,
    byClub: names.map((club) => ({ ...club, amount: ofClubs.get(club.clubId) ?? ZERO })),
    balances:
      statedBalances(files, own, period) ?? balancesAround(balanced.filter(({ date }) => contains(period, date))),
    gaps: gapsIn(files, balanced).filter((gap) => overlap(gap, period)),
    unexplainedPayouts: payouts.filter(({ date }) => contains(period, date)),
  };
}
