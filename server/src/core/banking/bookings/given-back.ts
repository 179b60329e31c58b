import type { Money } from '@ajour/shared-domain/money';
import type { Context } from '#platform/calls';
import type { Db } from '#platform/database';
import type { StoredLine } from '../lines/lines';
import type { Share } from '../tables';
import { bookingsOf } from './bookings';

type Returning = Pick<StoredLine, 'accountId' | 'givesBackId'>;

/** The line that this one takes back or restores, where its provider has said which. */
export async function lineGivenBack(db: Db, { accountId, givesBackId }: Returning): Promise<StoredLine | undefined> {
  if (!givesBackId) return undefined;
  return db
    .selectFrom('bankLines')
    .selectAll()
    .where((where) => where.and({ accountId, sourceId: givesBackId }))
    .executeTakeFirst();
}

/** The amount, in the place where that line is booked. It has no place unless all of the line is one share. */
export async function shareGivenBack(ctx: Context, line: Returning, amount: Money): Promise<Share | undefined> {
  const earlier = await lineGivenBack(ctx.db, line);
  const [booking, ...others] = earlier ? await bookingsOf(ctx, earlier) : [];
  if (!booking || others.length > 0 || booking.amount !== earlier?.amount) return undefined;
  const { personId, ledger, clubId, fundId, giver } = booking;
  return { personId, ledger, clubId, fundId, giver, amount };
}
