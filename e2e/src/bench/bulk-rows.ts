import { NAMES, type Random } from '@ajour/server/app';
import { searchColumns } from '@ajour/server/core/directory';
import { entrySearchText } from '@ajour/server/core/ledger';
import { type Db, insertAll } from '@ajour/server/platform/database';
import { groupBy } from '@ajour/server/platform/lists';
import { addDays, addMonths, type IsoDate } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { fromAmount, type Money, ZERO } from '@ajour/shared-domain/money';
import { throughBank } from './bank-rows';

// The rows that there are too many of to enter one call at a time.

export const PEOPLE_PER_CLUB = 250;
export const FIRST_MEMBER_NUMBER = 100_001;
const PAYMENTS_PER_SEASON = 10;

export interface Club {
  id: number;
  teamId: number;
  organizationId: number;
  targetTypeId: number;
  /** Its team's bank account. */
  accountId: number;
}

export interface Member {
  personId: number;
  teamId: number;
  clubId: number;
}

export type Payer = Member & { targetTypeId: number; target: number };

/** Two of every five are married to each other. */
export async function addMembers(db: Db, random: Random, clubs: readonly Club[], today: IsoDate): Promise<Payer[]> {
  const { first, last } = NAMES.norwegian;
  const members: Payer[] = [];
  for (const { id: clubId, teamId, targetTypeId } of clubs) {
    const rows = Array.from({ length: PEOPLE_PER_CLUB }, (_, index) => {
      const person = {
        firstName: random.pick(first),
        lastName: `${random.pick(last)} ${random.pick(last)}`,
        externalId: String(FIRST_MEMBER_NUMBER + members.length + index),
      };
      const birthDate = addDays(today, -random.between(19 * 365, 35 * 365));
      return { ...person, ...searchColumns(person), birthDate, teamId, clubId };
    });
    const added = await db.insertInto('people').values(rows).returning('id').execute();
    await insertAll(
      db,
      'clubMemberships',
      added.map(({ id }) => ({ personId: id, clubId, joinedOn: addMonths(today, -24) })),
    );
    members.push(
      ...added.map(({ id }) => ({ personId: id, teamId, clubId, targetTypeId, target: random.between(4, 14) * 1000 })),
    );
  }
  for (const [rest, step] of [
    [1, 1],
    [2, -1],
  ] as const) {
    await db
      .updateTable('people')
      .set((set) => ({ spouseId: set('id', '+', step) }))
      .where((where) => where(where('id', '%', 5), '=', rest))
      .execute();
  }
  return members;
}

export function addTargets(db: Db, members: readonly Payer[], clubSeasonId: number): Promise<void> {
  return insertAll(
    db,
    'clubProposals',
    members.map(({ target, targetTypeId, ...member }) => ({
      ...member,
      clubSeasonId,
      clubTargetTypeId: targetTypeId,
      proposedAmount: fromAmount(target),
      acceptedAmount: fromAmount(target),
      status: TARGET_STATUS.Confirmed,
    })),
  );
}

interface Entry extends Omit<Member, 'clubId'> {
  date: IsoDate;
  kind: 'payment';
  amount: Money;
  description: string;
  searchText: string;
}

export function entryOf(random: Random, { personId, teamId, target }: Payer, month: IsoDate): Entry {
  const description = random.pick(['Monthly gift', 'Vipps', 'Waffle sale', 'Flea market']);
  const amount = fromAmount(Math.round((target * random.between(50, 150)) / 1000));
  const date = addDays(month, random.between(0, 27));
  return {
    personId,
    teamId,
    date,
    kind: 'payment',
    amount,
    description,
    searchText: entrySearchText(description, null),
  };
}

/**
 * A month at a time, as they would arrive, so that a club's rows lie spread through the table.
 * The payments of the `banked` clubs come with their bank lines.
 */
export async function addPayments(
  db: Db,
  random: Random,
  members: readonly Payer[],
  start: IsoDate,
  banked: readonly Club[],
): Promise<void> {
  for (let index = 0; index < PAYMENTS_PER_SEASON; index += 1) {
    const month = addMonths(start, index);
    const payments = members.map((member) => ({ ...entryOf(random, member, month), clubId: member.clubId }));
    for (const [clubId, own] of groupBy(payments, (payment) => payment.clubId)) {
      const club = banked.find(({ id }) => id === clubId);
      await insertAll(db, 'clubTransactions', club ? await throughBank(db, club, own) : own);
    }
  }
}

export async function addGifts(db: Db, random: Random, members: readonly Payer[], start: IsoDate): Promise<void> {
  for (let index = 0; index < PAYMENTS_PER_SEASON; index += 1) {
    const month = addMonths(start, index);
    await insertAll(
      db,
      'contributions',
      members.map((member) => entryOf(random, member, month)),
    );
  }
}

/** Every fifth person carries a balance into the running season. */
export function addCarryOvers(db: Db, members: readonly Payer[], from: number, to: number): Promise<void> {
  return insertAll(
    db,
    'clubTransfers',
    members
      .filter(({ personId }) => personId % 5 === 4)
      .map(({ personId, teamId, clubId }) => ({
        personId,
        teamId,
        clubId,
        clubSeasonId: from,
        toClubId: clubId,
        toSeasonId: to,
        mode: 'amount',
        value: ZERO,
        isByClosing: 0,
        amount: fromAmount(500),
        available: fromAmount(500),
        lastEntryId: 0,
        createdAt: new Date().toISOString(),
      })),
  );
}
