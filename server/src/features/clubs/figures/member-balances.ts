import type { HouseholdStatus } from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { type Db, isAmong, type Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import type { Season } from '../seasons/seasons';
import { type BookBalance, loadClubBooks, type Place } from './club-books';

type Person = Pick<
  Row<'people'>,
  'id' | 'externalId' | 'firstName' | 'displayName' | 'birthDate' | 'clubId' | 'spouseId'
>;

export interface NamedBalance extends BookBalance {
  person: Person;
}

/** The people of these balances, by id. */
export async function peopleOf(db: Db, balances: readonly BookBalance[]): Promise<Map<number, Person>> {
  const ids = balances.map(({ personId }) => personId);
  const rows = await db
    .selectFrom('people')
    .select(['id', 'externalId', 'firstName', 'displayName', 'birthDate', 'clubId', 'spouseId'])
    .where(isAmong(db, 'id', ids))
    .execute();
  return new Map(rows.map((person) => [person.id, person]));
}

export async function withPeople<A extends BookBalance>(db: Db, balances: readonly A[]): Promise<(A & NamedBalance)[]> {
  const people = await peopleOf(db, balances);
  return balances.flatMap((balance) => {
    const person = people.get(balance.personId);
    return person ? { person, ...balance } : [];
  });
}

/** Where everyone in these clubs' books stands on one date, and who they are, by club id. */
export async function clubStatuses(
  db: Db,
  clubIds: readonly number[],
  season: Season,
  asOf: IsoDate,
  also: readonly Place[] = [],
): Promise<Map<number, (NamedBalance & HouseholdStatus)[]>> {
  const books = await loadClubBooks(db, clubIds, season, [asOf], also);
  const balances = await withPeople(
    db,
    [...books.values()].flatMap((book) => book.on(asOf)),
  );
  return groupBy(balances, ({ clubId }) => clubId);
}
