import { addDays, clampTo, type IsoDate } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Money, money, ZERO } from '@ajour/shared-domain/money';
import { type AliasableExpression, sql } from 'kysely';
import { type Db, isAmong, packed, unpacked } from '#platform/database';
import { groupBy } from '#platform/lists';
import type { Season } from '../seasons/seasons';

/** What the database holds on one person in a club and season. Amounts are minor units. */
export interface Tally {
  isMember: boolean;
  spouseId: number;
  isExcluded: boolean;
  target: Money;
  carriedIn: number;
  /** For each of the dates: what was paid after the one before it, and up to it. */
  payments: number[];
  /** The index of the first date on which they have a target or money. */
  hasMoneyFrom: number;
}

/** A number for each of some people in a club, and what it adds to their tally. */
interface List {
  rows: AliasableExpression<{ clubId: number | null; personId: number; value: number | null }>;
  add(tally: Tally, value: number): void;
}

/** One club's part of a list. Its two texts are in the same order. */
interface Packed {
  list: number;
  clubId: number | null;
  personIds: string;
  values: string;
}

function listsOf(db: Db, season: Season, dates: readonly IsoDate[]): List[] {
  const dayBefore = addDays(season.startDateLocal, -1);
  const ends = dates.map((date) => clampTo({ from: dayBefore, to: season.endDateLocal }, date));
  return [
    {
      rows: db.selectFrom('people').select(['clubId', 'id as personId', 'spouseId as value']),
      add(tally, spouseId) {
        tally.isMember = true;
        tally.spouseId = spouseId;
      },
    },
    {
      rows: db
        .selectFrom('clubExclusions')
        .select(['clubId', 'personId', sql.lit(1).as('value')])
        .where('clubSeasonId', '=', season.id),
      add(tally) {
        tally.isExcluded = true;
      },
    },
    {
      rows: db
        .selectFrom('clubProposals')
        .select(['clubId', 'personId', 'acceptedAmount as value'])
        .where('clubSeasonId', '=', season.id)
        .where('status', '=', TARGET_STATUS.Confirmed),
      add(tally, amount) {
        tally.target = money(tally.target + amount);
        tally.hasMoneyFrom = 0;
      },
    },
    {
      rows: db
        .selectFrom('clubTransfers')
        .select(['toClubId as clubId', 'personId', 'amount as value'])
        .where('toSeasonId', '=', season.id)
        .where('amount', '>', ZERO),
      add(tally, amount) {
        tally.carriedIn += amount;
        tally.hasMoneyFrom = 0;
      },
    },
    ...ends.map(
      (end, index): List => ({
        rows: db
          .selectFrom('clubTransactions')
          .select(['clubId', 'personId', 'amount as value'])
          .where('date', '>', ends[index - 1] ?? dayBefore)
          .where('date', '<=', end),
        add(tally, amount) {
          tally.payments[index] = (tally.payments[index] ?? 0) + amount;
          tally.hasMoneyFrom = Math.min(tally.hasMoneyFrom, index);
        },
      }),
    ),
  ];
}

/**
 * A list comes as one row for each club, and is added up here. The drivers would spend more on making an
 * object of each row, and SQLite more on sorting the rows into groups, than either database does on finding them.
 */
function readPacked(db: Db, clubIds: readonly number[], lists: readonly List[]): Promise<Packed[]> {
  return lists
    .map(({ rows }, index) =>
      db
        .selectFrom(rows.as('listed'))
        .select([sql.lit(index).as('list'), 'clubId', packed('personId').as('personIds'), packed('value').as('values')])
        .where(isAmong(db, 'clubId', clubIds))
        .groupBy('clubId'),
    )
    .reduce((all, next) => all.unionAll(next))
    .execute();
}

/** Each club's tallies by person id. All of them are read at one moment. `dates` must be in rising order. */
export async function loadTallies(
  db: Db,
  clubIds: readonly number[],
  season: Season,
  dates: readonly IsoDate[],
): Promise<(clubId: number) => ReadonlyMap<number, Tally>> {
  const lists = listsOf(db, season, dates);
  const byClub = groupBy(await readPacked(db, clubIds, lists), ({ clubId }) => clubId);

  // Only the last club's are kept unpacked: its dates are asked for together, and all clubs' would fill the heap.
  let last: { clubId: number; tallies: Map<number, Tally> } | undefined;
  return (clubId) => {
    if (last?.clubId !== clubId) last = { clubId, tallies: unpack(byClub.get(clubId) ?? [], lists, dates.length) };
    return last.tallies;
  };
}

export function emptyTally(dates: number): Tally {
  const payments = new Array<number>(dates).fill(0);
  return { isMember: false, spouseId: 0, isExcluded: false, target: ZERO, carriedIn: 0, payments, hasMoneyFrom: dates };
}

/** What the person has paid up to the date with this index, with what they carried in. */
export function paidBy({ carriedIn, payments }: Tally, dateIndex: number): Money {
  let paid = carriedIn;
  for (let index = 0; index <= dateIndex; index += 1) paid += payments[index] ?? 0;
  return money(paid);
}

function unpack(rows: readonly Packed[], lists: readonly List[], dates: number): Map<number, Tally> {
  const tallies = new Map<number, Tally>();
  for (const row of rows) {
    const { add } = lists[row.list] as List;
    const [personIds, values] = [unpacked(row.personIds), unpacked(row.values)];
    for (let index = 0; index < personIds.length; index += 1) {
      const personId = personIds[index] as number;
      let tally = tallies.get(personId);
      if (!tally) {
        tally = emptyTally(dates);
        tallies.set(personId, tally);
      }
      add(tally, values[index] as number);
    }
  }
  return tallies;
}
