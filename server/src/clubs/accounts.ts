import { type Account, milestonesOf, type Standing, withStandings } from '@ajour/shared-domain/clubs';
import type { IsoDate, Period } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Money, ZERO } from '@ajour/shared-domain/money';
import type { Db, Row } from '../database/tables';
import type { Season } from './seasons';

interface PersonAmount {
  clubId: number;
  personId: number;
  amount: Money;
}

export interface ClubAccount extends Account {
  clubId: number;
  person: Pick<Row<'people'>, 'externalId' | 'displayName' | 'birthDate' | 'clubId' | 'spouseId'>;
}

export function paidByPerson(db: Db, clubIds: readonly number[], { from, to }: Period): Promise<PersonAmount[]> {
  return db
    .selectFrom('clubTransactions')
    .select(({ fn }) => ['clubId', 'personId', fn.sum<Money>('amount').as('amount')])
    .where('clubId', 'in', clubIds)
    .where((where) => where.between('date', from, to))
    .groupBy(['clubId', 'personId'])
    .execute();
}

function targetByPerson(db: Db, clubIds: readonly number[], season: Season): Promise<PersonAmount[]> {
  return db
    .selectFrom('clubProposals')
    .select(({ fn }) => ['clubId', 'personId', fn.sum<Money>('acceptedAmount').as('amount')])
    .where('clubId', 'in', clubIds)
    .where('clubSeasonId', '=', season.id)
    .where('status', '=', TARGET_STATUS.Confirmed)
    .groupBy(['clubId', 'personId'])
    .execute();
}

function byClubAndPerson(amounts: readonly PersonAmount[]): Map<string, Money> {
  return new Map(amounts.map(({ clubId, personId, amount }) => [`${clubId} ${personId}`, amount]));
}

/**
 * Where everyone stands in these clubs, by club id: the current members, and anyone with a target
 * or payment in the season. Every club figure comes from here, in a fixed number of statements.
 */
export async function clubStandings(
  db: Db,
  clubIds: readonly number[],
  season: Season,
  asOf: IsoDate,
): Promise<Map<number, (ClubAccount & Standing)[]>> {
  if (clubIds.length === 0) return new Map();
  const until = asOf < season.endDateLocal ? asOf : season.endDateLocal;
  const targetRows = await targetByPerson(db, clubIds, season);
  const paidRows = await paidByPerson(db, clubIds, { from: season.startDateLocal, to: until });
  const [targets, paid] = [byClubAndPerson(targetRows), byClubAndPerson(paidRows)];

  const select = db.selectFrom('people').select(['id', 'externalId', 'displayName', 'birthDate', 'clubId', 'spouseId']);
  const members = await select.where('clubId', 'in', clubIds).execute();
  const people = new Map(members.map((person) => [person.id, person]));
  const former = [...targetRows, ...paidRows].filter(({ clubId, personId }) => people.get(personId)?.clubId !== clubId);
  const absent = [...new Set(former.map(({ personId }) => personId))].filter((id) => !people.has(id));
  if (absent.length > 0)
    for (const person of await select.where('id', 'in', absent).execute()) people.set(person.id, person);

  const accounts = new Map(clubIds.map((clubId) => [clubId, new Map<number, ClubAccount>()]));
  for (const { clubId, personId } of [
    ...members.map(({ id, clubId }) => ({ clubId: clubId ?? 0, personId: id })),
    ...former,
  ]) {
    const person = people.get(personId);
    if (!person) continue;
    const isMember = person.clubId === clubId;
    const isHousehold = isMember && people.get(person.spouseId ?? 0)?.clubId === clubId;
    accounts.get(clubId)?.set(personId, {
      clubId,
      personId,
      person,
      partnerId: isHousehold ? person.spouseId : null,
      target: targets.get(`${clubId} ${personId}`) ?? ZERO,
      paid: paid.get(`${clubId} ${personId}`) ?? ZERO,
      mayCount: isMember,
    });
  }
  const milestones = milestonesOf(season);
  return new Map(
    [...accounts].map(([clubId, ofClub]) => [clubId, withStandings([...ofClub.values()], milestones, asOf)]),
  );
}
