import type { Checked } from '@ajour/shared-domain/api';
import type { listUnmatchedPayments } from '@ajour/shared-domain/imports';
import type { Money } from '@ajour/shared-domain/money';
import { sql } from 'kysely';
import type * as z from 'zod';
import { allLedgers } from '#core/ledger';
import type { Context } from '#platform/calls';
import { isAmong, matchesSearch, type Sorting, sortedPage } from '#platform/database';
import { countWaiting, inQueue, ledgersOf, type Queued } from './waiting';

const SORTING: Sorting = {
  columns: { date: 'date', amount: 'amount', payer: 'unmatchedPayments.searchText' },
  byDefault: 'date',
  tieBreaker: 'unmatchedPayments.id',
};

export async function countQueue(ctx: Context): Promise<number> {
  const { id } = await ctx.currentTeam();
  return countWaiting(ctx.db, id, ledgersOf(ctx, id));
}

export async function listQueue(
  ctx: Context,
  { status, ...paging }: Checked<typeof listUnmatchedPayments>,
): Promise<z.output<typeof listUnmatchedPayments.output>> {
  const { id: teamId } = await ctx.currentTeam();
  const matching = inQueue(ctx.db, teamId, ledgersOf(ctx, teamId), status).where(
    matchesSearch(paging.search, ['unmatchedPayments.searchText']),
  );
  const page = await matching
    .select([sql<number>`count(*)`.as('total'), sql<Money>`cast(coalesce(sum(amount), 0) as bigint)`.as('sum')])
    .executeTakeFirstOrThrow();
  const rows = await sortedPage(
    matching
      .innerJoin('imports', 'imports.id', 'importId')
      .leftJoin('clubs', 'clubs.id', 'unmatchedPayments.clubId')
      .selectAll('unmatchedPayments')
      .select(['fileName', 'clubs.name as clubName']),
    paging,
    SORTING,
  ).execute();
  const bookings = await bookingsOf(ctx, teamId, status === 'assigned' ? rows : []);
  return { rows: rows.map((row) => ({ ...row, bookings: bookings.get(row.id) ?? [] })), page };
}

async function bookingsOf(
  ctx: Context,
  teamId: number,
  payments: readonly Queued[],
): Promise<Map<number, { displayName: string; amount: Money }[]>> {
  const bookings = new Map(payments.map(({ id }) => [id, [] as { displayName: string; amount: Money }[]]));
  for (const { entryTable: entries } of allLedgers(ctx).filter(({ permission }) => ctx.can(permission, teamId))) {
    const rows = await ctx.db
      .selectFrom('unmatchedPayments as queued')
      .innerJoin(`${entries as 'contributions'} as entry`, (join) =>
        join.onRef('entry.importId', '=', 'queued.importId').onRef('entry.importLine', '=', 'queued.line'),
      )
      .innerJoin('people', 'people.id', 'entry.personId')
      .select(['queued.id', 'displayName', 'entry.amount'])
      .where(isAmong(ctx.db, 'queued.id', bookings.keys()))
      .orderBy('entry.id')
      .execute();
    for (const { id, ...booking } of rows) bookings.get(id)?.push(booking);
  }
  return bookings;
}
