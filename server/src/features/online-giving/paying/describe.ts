import type { OnlineState, onlinePayment } from '@ajour/shared-domain/online-giving';
import type { SelectQueryBuilder } from 'kysely';
import type * as z from 'zod';
import type { Db, Tables } from '#platform/database';

export type Described = z.output<typeof onlinePayment>;
type Query = SelectQueryBuilder<Tables, 'onlinePayments', object>;

/** The states of a monthly payment that Stripe will draw again. */
export const DRAWING_STATES: OnlineState[] = ['pending', 'running', 'overdue'];

export const drawingMonthly = (db: Db): Query =>
  db.selectFrom('onlinePayments').where('isMonthly', '=', 1).where('state', 'in', DRAWING_STATES);

/** The newest first. */
export async function describePayments(query: Query): Promise<Described[]> {
  const rows = await query
    .selectAll()
    .select(({ selectFrom }) => [
      selectFrom('people')
        .select('displayName')
        .whereRef('people.id', '=', 'onlinePayments.personId')
        .as('displayName'),
      selectFrom('stripeConnections')
        .select('isLive')
        .whereRef('stripeConnections.accountId', '=', 'onlinePayments.accountId')
        .as('isLive'),
    ])
    .orderBy('id', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, isTest: !row.isLive }));
}

export async function describePayment(db: Db, id: number): Promise<Described> {
  return (await describePayments(db.selectFrom('onlinePayments').where('id', '=', id)))[0] as Described;
}
