import type { Standing } from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { isAmong } from '../database/dialect';
import type { Db, Row } from '../database/tables';
import { groupBy } from '../lists/group-by';
import { type BookAccount, loadClubBooks, type Place } from './club-books';
import type { Season } from './seasons';

type Person = Pick<
  Row<'people'>,
  'id' | 'externalId' | 'firstName' | 'displayName' | 'birthDate' | 'clubId' | 'spouseId'
>;

export interface ClubAccount extends BookAccount {
  person: Person;
}

export async function withPeople<A extends BookAccount>(db: Db, accounts: readonly A[]): Promise<(A & ClubAccount)[]> {
  const ids = accounts.map(({ personId }) => personId);
  const rows = await db
    .selectFrom('people')
    .select(['id', 'externalId', 'firstName', 'displayName', 'birthDate', 'clubId', 'spouseId'])
    .where(isAmong(db, 'id', ids))
    .execute();
  const people = new Map<number, Person>(rows.map((person) => [person.id, person]));
  return accounts.flatMap((account) => {
    const person = people.get(account.personId);
    return person ? { person, ...account } : [];
  });
}

/** Where everyone in these clubs' books stands on one date, and who they are, by club id. */
export async function clubStandings(
  db: Db,
  clubIds: readonly number[],
  season: Season,
  asOf: IsoDate,
  also: readonly Place[] = [],
): Promise<Map<number, (ClubAccount & Standing)[]>> {
  const books = await loadClubBooks(db, clubIds, season, [asOf], also);
  const accounts = await withPeople(
    db,
    [...books.values()].flatMap((book) => book.on(asOf)),
  );
  return groupBy(accounts, ({ clubId }) => clubId);
}
