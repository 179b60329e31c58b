import { addDays, clampTo, type IsoDate } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type RawBuilder, sql } from 'kysely';
import { batches, type Db } from '#platform/database';
import { groupBy } from '#platform/lists';
import type { Season } from '../seasons/seasons';

/** What the database holds on one person in a club and season. Amounts are minor units. */
export interface Tally {
  isMember: boolean;
  spouseId: number;
  isExcluded: boolean;
  target: number;
  carriedIn: number;
  /** For each of the dates: what was paid after the one before it, and up to it. */
  payments: number[];
  /** The index of the first date on which they have a target or money. */
  hasMoneyFrom: number;
}

/** A number for each of some people in a club, and what it adds to their tally. */
interface List {
  table: string;
  columns: { club: string; person: string; value: string };
  filter: RawBuilder<unknown>;
  add(tally: Tally, value: number): void;
}

interface Packed {
  list: number;
  clubId: number;
  /** A person's id, their number, the next person's id, and so on. */
  pairs: string;
}

/** PostgreSQL reads several such parts at once. */
const CLUBS_PER_STATEMENT = 50;

function listsOf(season: Season, dates: readonly IsoDate[]): List[] {
  const own = (value: string): List['columns'] => ({ club: '"clubId"', person: '"personId"', value });
  const dayBefore = addDays(season.startDateLocal, -1);
  const ends = dates.map((date) => clampTo({ from: dayBefore, to: season.endDateLocal }, date));
  return [
    {
      table: 'people',
      columns: { ...own('coalesce("spouseId", 0)'), person: 'id' },
      filter: sql`true`,
      add(tally, spouseId) {
        tally.isMember = true;
        tally.spouseId = spouseId;
      },
    },
    {
      table: 'clubExclusions',
      columns: own('1'),
      filter: sql`"clubSeasonId" = ${season.id}`,
      add(tally) {
        tally.isExcluded = true;
      },
    },
    {
      table: 'clubProposals',
      columns: own('"acceptedAmount"'),
      filter: sql`"clubSeasonId" = ${season.id} and status = ${TARGET_STATUS.Confirmed}`,
      add(tally, amount) {
        tally.target += amount;
        tally.hasMoneyFrom = 0;
      },
    },
    {
      table: 'clubTransfers',
      columns: { ...own('amount'), club: '"toClubId"' },
      filter: sql`"toSeasonId" = ${season.id} and amount > 0`,
      add(tally, amount) {
        tally.carriedIn += amount;
        tally.hasMoneyFrom = 0;
      },
    },
    ...ends.map(
      (end, index): List => ({
        table: 'clubTransactions',
        columns: own('amount'),
        filter: sql`date > ${ends[index - 1] ?? dayBefore} and date <= ${end}`,
        add(tally, amount) {
          tally.payments[index] = (tally.payments[index] ?? 0) + amount;
          tally.hasMoneyFrom = Math.min(tally.hasMoneyFrom, index);
        },
      }),
    ),
  ];
}

/**
 * A list comes as one text for each club, and is added up here. The drivers would spend more on making an
 * object of each row, and SQLite more on sorting the rows into groups, than either database does on finding them.
 */
async function readPacked(db: Db, clubIds: readonly number[], lists: readonly List[]): Promise<Packed[]> {
  const selects = lists.map(({ table, columns: { club, person, value }, filter }, index) => {
    const select = `select ${index} as list, ${club} as "clubId", string_agg(${person} || ',' || ${value}, ',') as pairs`;
    return sql`${sql.raw(`${select} from "${table}" where ${club}`)} in (${sql.join(clubIds)}) and ${filter} group by 2`;
  });
  return (await sql<Packed>`${sql.join(selects, sql` union all `)}`.execute(db)).rows;
}

/** Each club's tallies by person id. All of one club's are read at one moment. `dates` must be in rising order. */
export async function loadTallies(
  db: Db,
  clubIds: readonly number[],
  season: Season,
  dates: readonly IsoDate[],
): Promise<(clubId: number) => ReadonlyMap<number, Tally>> {
  const lists = listsOf(season, dates);
  const parts = await Promise.all(batches(clubIds, CLUBS_PER_STATEMENT).map((ids) => readPacked(db, ids, lists)));
  const byClub = groupBy(parts.flat(), ({ clubId }) => clubId);

  // Only the last club's are kept unpacked: its dates are asked for together, and all clubs' would fill the heap.
  let last: { clubId: number; tallies: Map<number, Tally> } | undefined;
  return (clubId) => {
    if (last?.clubId !== clubId) last = { clubId, tallies: unpack(byClub.get(clubId) ?? [], lists, dates.length) };
    return last.tallies;
  };
}

export function emptyTally(dates: number): Tally {
  const payments = new Array<number>(dates).fill(0);
  return { isMember: false, spouseId: 0, isExcluded: false, target: 0, carriedIn: 0, payments, hasMoneyFrom: dates };
}

function unpack(rows: readonly Packed[], lists: readonly List[], dates: number): Map<number, Tally> {
  const tallies = new Map<number, Tally>();
  for (const { list, pairs } of rows) {
    const { add } = lists[list] as List;
    const numbers = JSON.parse(`[${pairs}]`) as number[];
    for (let index = 0; index < numbers.length; index += 2) {
      const personId = numbers[index] as number;
      let tally = tallies.get(personId);
      if (!tally) {
        tally = emptyTally(dates);
        tallies.set(personId, tally);
      }
      add(tally, numbers[index + 1] as number);
    }
  }
  return tallies;
}
