import type { IsoDate } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Db, Row } from '#platform/database';
import { allSeasons, seasonOn } from '../seasons/seasons';

export type IsInside = (person: Pick<Row<'people'>, 'id' | 'clubId'>, date: IsoDate) => boolean;

/** Who may pay to a club: its members, and former ones with a target in the season of the payment. */
export async function loadClubMembership(db: Db, clubId: number): Promise<IsInside> {
  const seasons = await allSeasons(db);
  const targets = await db
    .selectFrom('clubProposals')
    .select(['personId', 'clubSeasonId'])
    .where('clubId', '=', clubId)
    .where('status', '=', TARGET_STATUS.Confirmed)
    .execute();
  const withTarget = new Set(targets.map(({ personId, clubSeasonId }) => `${personId} ${clubSeasonId}`));
  return (person, date) => person.clubId === clubId || withTarget.has(`${person.id} ${seasonOn(date, seasons)?.id}`);
}
