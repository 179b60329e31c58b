import { type Account, type Standing, withStandings } from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { type Money, money, ZERO } from '@ajour/shared-domain/money';
import type { Db, Row } from '../database/tables';
import { carriedInByPerson, type Place, paidByPerson, targetByPerson } from './account-amounts';
import { loadMilestones } from './closed-seasons';
import type { Season } from './seasons';

type Person = Pick<
  Row<'people'>,
  'id' | 'externalId' | 'firstName' | 'displayName' | 'birthDate' | 'clubId' | 'spouseId'
>;

export interface ClubAccount extends Account {
  clubId: number;
  person: Person;
  /** The part of `paid` that came from the season before. */
  carriedIn: Money;
  isExcluded: boolean;
}

/** Finds the row of a person in a club. */
function lookupOf<Found extends Place>(rows: readonly Found[]): (place: Place) => Found | undefined {
  const byClub = new Map<number, Map<number, Found>>();
  for (const row of rows) byClub.set(row.clubId, (byClub.get(row.clubId) ?? new Map()).set(row.personId, row));
  return ({ clubId, personId }) => byClub.get(clubId)?.get(personId);
}

/** The clubs' current members, and whoever else is named. */
async function loadPeople(db: Db, clubIds: readonly number[], named: readonly Place[]): Promise<Map<number, Person>> {
  const select = db
    .selectFrom('people')
    .select(['id', 'externalId', 'firstName', 'displayName', 'birthDate', 'clubId', 'spouseId']);
  const members = await select.where('clubId', 'in', clubIds).execute();
  const people = new Map(members.map((person) => [person.id, person]));
  const absent = [...new Set(named.filter(({ personId }) => !people.has(personId)).map(({ personId }) => personId))];
  if (absent.length > 0)
    for (const person of await select.where('id', 'in', absent).execute()) people.set(person.id, person);
  return people;
}

/**
 * Where everyone stands in these clubs, by club id: the current members, anyone with a target or
 * money in the season, and those in `also`. A closed season keeps the people, households and
 * milestones that it was closed with. Every club figure comes from here, in a fixed number of statements.
 */
export async function clubStandings(
  db: Db,
  clubIds: readonly number[],
  season: Season,
  asOf: IsoDate,
  also: readonly Place[] = [],
): Promise<Map<number, (ClubAccount & Standing)[]>> {
  if (clubIds.length === 0) return new Map();
  const until = asOf < season.endDateLocal ? asOf : season.endDateLocal;
  const milestones = await loadMilestones(db, clubIds, season);
  const targets = await targetByPerson(db, clubIds, season.id);
  const payments = await paidByPerson(db, clubIds, { from: season.startDateLocal, to: until });
  const carryOvers = await carriedInByPerson(db, clubIds, season.id);
  const exclusions = await db
    .selectFrom('clubExclusions')
    .select(['clubId', 'personId'])
    .where('clubId', 'in', clubIds)
    .where('clubSeasonId', '=', season.id)
    .execute();
  const frozen = await db
    .selectFrom('clubClosings')
    .innerJoin('clubClosedAccounts', 'closingId', 'clubClosings.id')
    .select(['clubId', 'personId', 'partnerId', 'mayCount'])
    .where('clubId', 'in', clubIds)
    .where('clubSeasonId', '=', season.id)
    .execute();

  const named = [...frozen, ...targets, ...payments, ...carryOvers, ...also];
  const people = await loadPeople(db, clubIds, named);
  const members = [...people.values()].flatMap(({ id, clubId }) =>
    clubId === null || milestones.isClosed(clubId) ? [] : { clubId, personId: id },
  );
  const [targetOf, paidOf, carryOverOf] = [lookupOf(targets), lookupOf(payments), lookupOf(carryOvers)];
  const [exclusionOf, frozenOf] = [lookupOf(exclusions), lookupOf(frozen)];

  const accounts = new Map(clubIds.map((clubId) => [clubId, new Map<number, ClubAccount>()]));
  for (const place of [...members, ...named]) {
    const { clubId, personId } = place;
    const [ofClub, person] = [accounts.get(clubId), people.get(personId)];
    if (!ofClub || !person || ofClub.has(personId)) continue;
    const isMember = person.clubId === clubId && !milestones.isClosed(clubId);
    const isHousehold = isMember && people.get(person.spouseId ?? 0)?.clubId === clubId;
    const isExcluded = exclusionOf(place) !== undefined;
    const carriedIn = carryOverOf(place)?.amount ?? ZERO;
    const closed = frozenOf(place);
    ofClub.set(personId, {
      clubId,
      personId,
      person,
      carriedIn,
      isExcluded,
      target: targetOf(place)?.amount ?? ZERO,
      paid: money((paidOf(place)?.amount ?? 0) + carriedIn),
      partnerId: isHousehold ? person.spouseId : (closed?.partnerId ?? null),
      mayCount: closed ? closed.mayCount === 1 : isMember && !isExcluded,
    });
  }
  return new Map(
    [...accounts].map(([clubId, ofClub]) => [clubId, withStandings([...ofClub.values()], milestones.of(clubId), asOf)]),
  );
}
