import type { Period } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { Db } from '../database/tables';

/** A person in a club. */
export interface Place {
  clubId: number;
  personId: number;
}

export interface PersonAmount extends Place {
  amount: Money;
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

export function targetByPerson(db: Db, clubIds: readonly number[], seasonId: number): Promise<PersonAmount[]> {
  return db
    .selectFrom('clubProposals')
    .select(({ fn }) => ['clubId', 'personId', fn.sum<Money>('acceptedAmount').as('amount')])
    .where('clubId', 'in', clubIds)
    .where('clubSeasonId', '=', seasonId)
    .where('status', '=', TARGET_STATUS.Confirmed)
    .groupBy(['clubId', 'personId'])
    .execute();
}

export function carriedInByPerson(db: Db, clubIds: readonly number[], seasonId: number): Promise<PersonAmount[]> {
  return db
    .selectFrom('clubTransfers')
    .select(({ fn }) => ['toClubId as clubId', 'personId', fn.sum<Money>('amount').as('amount')])
    .where('toClubId', 'in', clubIds)
    .where('toSeasonId', '=', seasonId)
    .where('amount', '>', 0 as Money)
    .groupBy(['toClubId', 'personId'])
    .execute();
}
