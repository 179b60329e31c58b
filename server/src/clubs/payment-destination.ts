import { insertAll, rowsOf } from '../database/batches';
import type { Db } from '../database/tables';
import type { PaymentDestination } from '../imports/destination';
import { loadEntryLocks } from './locks';
import { loadClubMembership } from './membership';
import { allSeasons, seasonOn } from './seasons';

export async function clubDestination(db: Db, clubId: number): Promise<PaymentDestination> {
  const seasons = await allSeasons(db);
  const admit = await loadEntryLocks(db, clubId);
  return {
    ledger: 'club',
    clubId,
    takes: await loadClubMembership(db, clubId),
    admit: ({ person, date, amount }) => admit({ after: { clubId, personId: person.id, date, amount } }),
    isOutsideSeasons: (date) => !seasonOn(date, seasons),
    book: (entries) =>
      insertAll(
        db,
        'clubTransactions',
        rowsOf(entries, (entry) => ({ ...entry, clubId })),
      ),
  };
}
