import {
  type Balance,
  type Household,
  type HouseholdStatus,
  householdOf,
  type Milestone,
  shareDueOn,
  withStatuses,
} from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { type Money, money } from '@ajour/shared-domain/money';
import type { Db, Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import { loadMilestones } from '../seasons/closed-seasons';
import type { Season } from '../seasons/seasons';
import { emptyTally, loadTallies, paidBy, type Tally } from './tallies';

/** A person in a club. */
export interface Place {
  clubId: number;
  personId: number;
}

export interface BookBalance extends Balance {
  clubId: number;
  /** The part of `paid` that came from the season before. */
  carriedIn: Money;
  isExcluded: boolean;
  isCurrentMember: boolean;
}

/** One club's season in figures, without names. */
export interface ClubBook {
  milestones: Milestone[];
  /** `date` is one of those that the book was loaded for. */
  on(date: IsoDate): (BookBalance & HouseholdStatus)[];
  /** Where these people of the book stand on each of the dates. It costs far less than `on` for each date. */
  follow(people: readonly Balance[], dates: readonly IsoDate[]): Household[][];
}

type Frozen = Place & Pick<Row<'clubClosedAccounts'>, 'partnerId' | 'mayCount'>;

/**
 * The books of these clubs, by club id. Each holds the current members, anyone with a target or money in the
 * season, and those in `also`. A closed season keeps the people, households and milestones that it was closed
 * with. Every club figure comes from here, and the ledger is read once however many dates are asked for.
 */
export async function loadClubBooks(
  db: Db,
  clubIds: readonly number[],
  season: Season,
  asOf: readonly IsoDate[],
  also: readonly Place[] = [],
): Promise<Map<number, ClubBook>> {
  if (clubIds.length === 0) return new Map();
  const dates = [...new Set(asOf)].sort();
  const indexOf = (date: IsoDate): number => {
    if (!dates.includes(date)) throw new RangeError('The book was not loaded for this date');
    return dates.indexOf(date);
  };
  const [milestones, talliesOf] = await Promise.all([
    loadMilestones(db, clubIds, season),
    loadTallies(db, clubIds, season, dates),
  ]);
  const frozen = await loadFrozen(db, clubIds.filter(milestones.isClosed), season);

  return new Map(
    clubIds.map((clubId) => {
      const closed = milestones.isClosed(clubId) ? (frozen.get(clubId) ?? []) : undefined;
      const others = also.filter((place) => place.clubId === clubId).map(({ personId }) => personId);
      const book: ClubBook = {
        milestones: milestones.of(clubId),
        on: (date) => {
          const balances = balancesOf(clubId, talliesOf(clubId), indexOf(date), closed, others);
          return withStatuses(balances, book.milestones, date);
        },
        follow(people, wanted) {
          const tallies = talliesOf(clubId);
          const couples = people.map(({ personId, partnerId, mayCount }) => ({
            mayCount,
            own: tallies.get(personId) ?? emptyTally(0),
            partner: partnerId === null ? undefined : tallies.get(partnerId),
          }));
          return wanted.map((date) => {
            const [index, shareDue] = [indexOf(date), shareDueOn(date, book.milestones)];
            return couples.map(({ own, partner, mayCount }) =>
              householdOf(
                { target: own.target, paid: paidBy(own, index), mayCount },
                partner && { target: partner.target, paid: paidBy(partner, index) },
                shareDue,
              ),
            );
          });
        },
      };
      return [clubId, book];
    }),
  );
}

async function loadFrozen(db: Db, clubIds: readonly number[], season: Season): Promise<Map<number, Frozen[]>> {
  if (clubIds.length === 0) return new Map();
  const rows = await db
    .selectFrom('clubClosings')
    .innerJoin('clubClosedAccounts', 'closingId', 'clubClosings.id')
    .select(['clubId', 'personId', 'partnerId', 'mayCount'])
    .where('clubId', 'in', clubIds)
    .where('clubSeasonId', '=', season.id)
    .execute();
  return groupBy(rows, ({ clubId }) => clubId);
}

function balancesOf(
  clubId: number,
  tallies: ReadonlyMap<number, Tally>,
  dateIndex: number,
  closed: readonly Frozen[] | undefined,
  others: readonly number[],
): BookBalance[] {
  const frozen = new Map(closed?.map((balance) => [balance.personId, balance]));
  const named = new Set([...frozen.keys(), ...others]);

  function balanceOf(personId: number, tally: Tally): BookBalance {
    const { isMember, spouseId, isExcluded } = tally;
    const liveSpouse = isMember && tallies.get(spouseId)?.isMember ? spouseId : null;
    return {
      clubId,
      personId,
      isCurrentMember: isMember,
      isExcluded,
      carriedIn: money(tally.carriedIn),
      target: tally.target,
      paid: paidBy(tally, dateIndex),
      partnerId: closed ? (frozen.get(personId)?.partnerId ?? null) : liveSpouse,
      mayCount: closed ? frozen.get(personId)?.mayCount === 1 : isMember && !isExcluded,
    };
  }

  const balances = [...named].filter((id) => !tallies.has(id)).map((id) => balanceOf(id, emptyTally(0)));
  for (const [personId, tally] of tallies) {
    if ((tally.isMember && !closed) || tally.hasMoneyFrom <= dateIndex || named.has(personId))
      balances.push(balanceOf(personId, tally));
  }
  return balances;
}

export async function loadClubBook(
  db: Db,
  clubId: number,
  season: Season,
  asOf: readonly IsoDate[],
): Promise<ClubBook> {
  return (await loadClubBooks(db, [clubId], season, asOf)).get(clubId) as ClubBook;
}
