import { seasonPeriod } from '@ajour/shared-domain/clubs';
import type { Period } from '@ajour/shared-domain/dates';
import { sql } from 'kysely';
import { COUNT, counted, type Db, type Row } from '#platform/database';
import { conflict } from '#platform/refusals';

type Season = Row<'clubSeasons'>;

export async function assertUnused(db: Db, { id, startDateLocal, endDateLocal }: Season): Promise<void> {
  const params = {
    proposals: await counted(db.selectFrom('clubProposals').select(COUNT).where('clubSeasonId', '=', id)),
    transactions: await counted(
      db
        .selectFrom('clubTransactions')
        .select(COUNT)
        .where((where) => where.between('date', startDateLocal, endDateLocal)),
    ),
    transfers: await counted(
      db
        .selectFrom('clubTransfers')
        .select(COUNT)
        .where((where) => where.or({ clubSeasonId: id, toSeasonId: id })),
    ),
    closings: await counted(db.selectFrom('clubClosings').select(COUNT).where('clubSeasonId', '=', id)),
  };
  if (Object.values(params).some((count) => count > 0)) throw conflict({ code: 'seasonInUse', params });
}

/** New dates may move no entry into or out of a settled season, and no carry-over back in time. */
export async function assertDatesMayChange(db: Db, season: Season, to: Period): Promise<void> {
  const from = seasonPeriod(season);
  if (from.from === to.from && from.to === to.to) return;

  const moved = await counted(
    db
      .selectFrom('clubTransactions as entry')
      .select(COUNT)
      .where(sql<boolean>`(date between ${from.from} and ${from.to}) <> (date between ${to.from} and ${to.to})`)
      .where(({ or, exists, selectFrom }) =>
        or([
          exists(
            selectFrom('clubClosings')
              .select('id')
              .whereRef('clubId', '=', 'entry.clubId')
              .where('clubSeasonId', '=', season.id),
          ),
          exists(
            selectFrom('clubTransfers')
              .select('id')
              .whereRef('clubId', '=', 'entry.clubId')
              .whereRef('personId', '=', 'entry.personId')
              .where('clubSeasonId', '=', season.id),
          ),
        ]),
      ),
  );
  if (moved > 0) throw conflict({ code: 'datesMoveLockedEntries', params: { entries: moved } });

  const backwards = await counted(
    db
      .selectFrom('clubTransfers')
      .innerJoin('clubSeasons as source', 'source.id', 'clubSeasonId')
      .innerJoin('clubSeasons as next', 'next.id', 'toSeasonId')
      .select(COUNT)
      .where((where) =>
        where.or([
          where('source.id', '=', season.id).and('next.startDateLocal', '<', to.from),
          where('next.id', '=', season.id).and('source.startDateLocal', '>', to.from),
        ]),
      ),
  );
  if (backwards > 0) throw conflict({ code: 'datesReverseTransfers' });
}
