import type { Checked, Page, Paging } from '@ajour/shared-domain/api';
import type { bankLine, listBankLines } from '@ajour/shared-domain/banking';
import { type Money, subtract } from '@ajour/shared-domain/money';
import { sql } from 'kysely';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { matchesSearch, type Sorting, sortedPage, sumOf } from '#platform/database';
import { assertForwards } from '#platform/lists';
import { getAccount, openAccounts } from '../accounts/access';
import { bookingQueries } from '../bookings/bookings';
import { describeLines } from './describe-lines';
import { type LineQuery, linesOpenTo, type StoredLine } from './lines';

const SORTING: Sorting = {
  columns: {
    date: 'bankLines.date',
    amount: 'bankLines.amount',
    payer: 'bankLines.searchText',
    state: 'state',
    line: 'bankLines.id',
  },
  byDefault: 'date',
  tieBreaker: 'bankLines.id',
};

type Filter = Checked<typeof listBankLines>;

export async function matchingLines(ctx: Context, filter: Filter): Promise<{ teamId: number; lines: LineQuery }> {
  assertForwards(filter);
  const {
    accountId,
    fromDate,
    toDate,
    part,
    clubId,
    ruleId,
    state = part === 'setAside' || part === 'waiting' ? part : undefined,
  } = filter;
  const account = accountId === undefined ? undefined : await getAccount(ctx, accountId, 'accountId');
  const teamId = account?.teamId ?? (await ctx.currentTeam()).id;
  let lines = account
    ? ctx.db.selectFrom('bankLines').where('accountId', '=', account.id)
    : linesOpenTo(ctx, teamId, await openAccounts(ctx, teamId));
  // A lump sum that its details have replaced counts nowhere.
  lines = lines.where('reason', '<>', 'lumpSum');
  if (fromDate) lines = lines.where('bankLines.date', '>=', fromDate);
  if (toDate) lines = lines.where('bankLines.date', '<=', toDate);
  if (state) lines = lines.where('bankLines.teamId', '=', teamId).where('state', '=', state);
  if (ruleId) lines = lines.where('ruleId', '=', ruleId);
  if (part === 'church' || part === 'clubs' || part === 'other') {
    const behind = bookingQueries(ctx).map((bookings) =>
      bookings
        .select('id')
        .where(sql<boolean>`booking."bankLineId" = "bankLines".id`)
        .where('personId', part === 'other' ? 'is' : 'is not', null)
        .$if(part !== 'other', (query) => query.where('ledger', '=', part === 'church' ? 'church' : 'club'))
        .$if(clubId !== undefined, (query) => query.where('clubId', '=', clubId ?? 0)),
    );
    lines = lines.where((where) => where.or(behind.map((query) => where.exists(query))));
  }
  return { teamId, lines: lines.where(matchesSearch(filter.search, ['bankLines.searchText'])) };
}

export async function pageOfLines(
  ctx: Context,
  teamId: number,
  lines: LineQuery,
  paging: Paging,
): Promise<Page<StoredLine & z.output<typeof bankLine>, { sum: Money }>> {
  const [page, rows] = await Promise.all([
    lines.select([sql<number>`count(*)`.as('total'), sumOf('bankLines.amount').as('sum')]).executeTakeFirstOrThrow(),
    sortedPage(lines.selectAll('bankLines'), paging, SORTING)
      .execute()
      .then((stored) => describeLines(ctx, teamId, stored)),
  ]);
  return { rows, page };
}

export async function listLines(ctx: Context, filter: Filter): Promise<z.output<typeof listBankLines.output>> {
  const { teamId, lines } = await matchingLines(ctx, filter);
  return pageOfLines(ctx, teamId, lines, filter);
}

/** As `pageOfLines`, with the sum of what the lines' bookings leave over. */
export async function pageOfWaiting(
  ctx: Context,
  teamId: number,
  lines: LineQuery,
  paging: Paging,
): ReturnType<typeof pageOfLines> {
  const { rows, page } = await pageOfLines(ctx, teamId, lines, paging);
  for (const bookings of bookingQueries(ctx)) {
    const booked = await bookings
      .select(sumOf('amount').as('sum'))
      .where('bankLineId', 'in', lines.select('bankLines.id'))
      .executeTakeFirstOrThrow();
    page.sum = subtract(page.sum, booked.sum);
  }
  return { rows, page };
}
