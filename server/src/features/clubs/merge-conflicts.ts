import type { Problem } from '@ajour/shared-domain/api';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { ZERO } from '@ajour/shared-domain/money';
import { type AliasedRawBuilder, sql } from 'kysely';
import type { Pair } from '#core/directory';
import type { Db } from '#platform/database';

/** A member has at most one unarchived proposal per club, season and type. */
export async function proposalConflicts(db: Db, { kept, duplicate }: Pair): Promise<Problem[]> {
  const slots = await db
    .selectFrom('clubProposals as one')
    .innerJoin('clubProposals as other', (join) =>
      join
        .onRef('other.clubId', '=', 'one.clubId')
        .onRef('other.clubSeasonId', '=', 'one.clubSeasonId')
        .onRef('other.clubTargetTypeId', '=', 'one.clubTargetTypeId'),
    )
    .innerJoin('clubs', 'clubs.id', 'one.clubId')
    .innerJoin('clubSeasons', 'clubSeasons.id', 'one.clubSeasonId')
    .innerJoin('clubTargetTypes', 'clubTargetTypes.id', 'one.clubTargetTypeId')
    .select(['clubs.name as club', 'clubSeasons.name as season', 'clubTargetTypes.name as type'])
    .distinct()
    .where('one.personId', '=', kept.id)
    .where('other.personId', '=', duplicate.id)
    .where('one.status', '!=', TARGET_STATUS.Archived)
    .where('other.status', '!=', TARGET_STATUS.Archived)
    .execute();
  return slots.map((params) => ({ code: 'mergeTwoProposals', params }));
}

/** A settled balance may change hands whole, but nothing may be added to it. */
export async function settlementConflicts(db: Db, { kept, duplicate }: Pair): Promise<Problem[]> {
  const [ones, others] = [await balancesOf(db, kept.id), await balancesOf(db, duplicate.id)];
  const problems = new Map<string, Problem>();
  for (const { clubId, seasonId, club, season, state } of ones) {
    const states = others.filter((other) => other.clubId === clubId && other.seasonId === seasonId);
    const isEither = (wanted: string): boolean => states.some((other) => [state, other.state].includes(wanted));
    const [key, params] = [`${clubId} ${seasonId}`, { club, season }];
    if (isEither('closed')) problems.set(key, { code: 'mergeClosedSeason', params });
    else if (isEither('transferred') && !problems.has(key)) problems.set(key, { code: 'mergeTransfer', params });
  }
  return [...problems.values()];
}

interface Balance {
  clubId: number;
  seasonId: number;
  club: string;
  season: string;
  state: string;
}

/** Each club and season in which the person has anything, once for each state that it is in. */
function balancesOf(db: Db, personId: number): Promise<Balance[]> {
  const transfers = db.selectFrom('clubTransfers').where('personId', '=', personId);
  const state = (name: string): AliasedRawBuilder<string, 'state'> => sql.lit<string>(name).as('state');
  const places = transfers
    .select(['clubId', 'clubSeasonId', state('transferred')])
    .union(
      transfers.select(['toClubId as clubId', 'toSeasonId as clubSeasonId', state('open')]).where('amount', '>', ZERO),
    )
    .union(
      db
        .selectFrom('clubProposals')
        .select(['clubId', 'clubSeasonId', state('open')])
        .where('personId', '=', personId),
    )
    .union(
      db
        .selectFrom('clubTransactions')
        .innerJoin('clubSeasons', (join) =>
          join.onRef('date', '>=', 'startDateLocal').onRef('date', '<=', 'endDateLocal'),
        )
        .select(['clubId', 'clubSeasons.id as clubSeasonId', state('open')])
        .where('personId', '=', personId),
    )
    .union(
      db
        .selectFrom('clubClosedAccounts')
        .innerJoin('clubClosings', 'clubClosings.id', 'closingId')
        .select(['clubId', 'clubSeasonId', state('closed')])
        .where('personId', '=', personId),
    );
  return db
    .selectFrom(places.as('place'))
    .innerJoin('clubs', 'clubs.id', 'place.clubId')
    .innerJoin('clubSeasons', 'clubSeasons.id', 'place.clubSeasonId')
    .select(['place.clubId', 'clubSeasons.id as seasonId', 'clubs.name as club', 'clubSeasons.name as season', 'state'])
    .execute();
}
