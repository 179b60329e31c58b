import type { IsoDate } from '@ajour/shared-domain/dates';
import { type Money, sum } from '@ajour/shared-domain/money';
import { type AliasedRawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { allLedgers } from '#core/ledger';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { groupBy } from '#platform/lists';
import type { Share } from '../tables';

/** A ledger's entry, or other income, as it stands against a line or in a counted batch. */
export interface Booking extends Share {
  id: number;
  version: number;
  teamId: number;
  date: IsoDate;
  importId: number | null;
  importLine: number | null;
  bankLineId: number | null;
  countedBatchId: number | null;
  activityId: number | null;
}

export type BookingQuery = SelectQueryBuilder<{ booking: Booking }, 'booking', object>;

/** It was entered by hand, and its line only confirmed it. */
export const isHandEntry = ({ personId, importId }: Booking): boolean => personId !== null && importId === null;

/** One query per table that holds bookings, all with the same columns. They stay apart so that each can use its indexes. */
export function bookingQueries(ctx: Context): BookingQuery[] {
  const { db } = ctx;
  const common = [
    'id',
    'version',
    'teamId',
    'clubId',
    'fundId',
    'date',
    'amount',
    'bankLineId',
    'countedBatchId',
    'activityId',
  ] as const;
  const none = <Name extends string>(name: Name, type = 'integer'): AliasedRawBuilder<null, Name> =>
    sql<null>`cast(null as ${sql.raw(type)})`.as(name);
  const entries = allLedgers(ctx).map((ledger) =>
    ledger
      .entries(db)
      .select([
        ...common,
        'personId',
        'importId',
        'importLine',
        sql`cast(${sql.lit(ledger.name)} as text)`.as('ledger'),
        none('giver', 'text'),
      ])
      .as('booking'),
  );
  const other = db
    .selectFrom('otherIncome')
    .select([...common, 'ledger', 'giver', none('personId'), none('importId'), none('importLine')])
    .as('booking');
  return [...entries, other].map((bookings) => db.selectFrom(bookings) as unknown as BookingQuery);
}

export async function bookingsWhere(
  ctx: Context,
  column: 'bankLineId' | 'countedBatchId' | 'importId',
  ids: readonly number[],
): Promise<Booking[]> {
  if (ids.length === 0) return [];
  const found = bookingQueries(ctx).map((query) =>
    query
      .selectAll()
      .where(isAmong(ctx.db, column, ids))
      .orderBy('id')
      .execute(),
  );
  return (await Promise.all(found)).flat();
}

export async function bookingsByLine(ctx: Context, lineIds: readonly number[]): Promise<Map<number | null, Booking[]>> {
  return groupBy(await bookingsWhere(ctx, 'bankLineId', lineIds), ({ bankLineId }) => bankLineId);
}

export async function bookingsOf(ctx: Context, { id }: { id: number }): Promise<Booking[]> {
  return bookingsWhere(ctx, 'bankLineId', [id]);
}

export const amountOf = (shares: readonly Pick<Share, 'amount'>[]): Money => sum(shares.map(({ amount }) => amount));
