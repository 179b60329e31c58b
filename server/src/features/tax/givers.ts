import { type Db, isAmong, type Row } from '#platform/database';

export type Giver = Pick<
  Row<'people'>,
  'id' | 'displayName' | 'address1' | 'address2' | 'postalCode' | 'city' | 'country'
>;

/** By name. An erased person's amounts stay in the books, and nothing is reported about them. */
export function giversAmong(db: Db, personIds: Iterable<number>): Promise<Giver[]> {
  return db
    .selectFrom('people')
    .select(['id', 'displayName', 'address1', 'address2', 'postalCode', 'city', 'country'])
    .where(isAmong(db, 'id', personIds))
    .where('erasedAt', 'is', null)
    .orderBy('sortKey')
    .orderBy('id')
    .execute();
}
