import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { insertAll } from '../database/batches';
import type { Importer, Undoable } from '../imports/importer';
import { PAYMENT_COLUMNS, planPayments } from '../imports/payments';
import { exampleMembers } from '../imports/people-lookup';
import { undoEntries } from '../imports/undo';
import { type ClubScope, clubScope } from './club-scope';
import { loadEntryLocks } from './locks';
import { loadClubMembership } from './membership';
import { allSeasons, seasonOn } from './seasons';

export const transactionsImporter: Importer<ClubScope> & Undoable = {
  calls: clubTransactionsImport,
  visibleTo: 'clubs.manage',
  columns: PAYMENT_COLUMNS,
  scope: clubScope,

  async example(ctx, scope) {
    return (await exampleMembers(ctx.db, scope)).map((member) => ({ ...member, date: scope.team.today, amount: '0' }));
  },
  exampleFields: ['personId', 'externalId', 'name', 'date', 'amount', 'description'],

  async undo({ db }, stored) {
    const clubId = stored.clubId ?? 0;
    const admit = await loadEntryLocks(db, clubId);
    return undoEntries(db, 'clubTransactions', stored.id, (entry) => Boolean(admit({ before: { ...entry, clubId } })));
  },

  async plan(ctx, { team, clubId }, sheet) {
    const isInside = await loadClubMembership(ctx.db, clubId);
    const seasons = await allSeasons(ctx.db);
    const admit = await loadEntryLocks(ctx.db, clubId);
    return planPayments(ctx, team, sheet, {
      review(line, { person, date, amount }) {
        if (!isInside(person, date)) return line.fail('notInClub', 'externalId', { name: person.displayName });
        const lock = admit({ after: { clubId, personId: person.id, date, amount } });
        if (lock) line.fail(lock.code, lock.code === 'seasonClosed' ? 'date' : 'amount', lock.params);
        else if (!seasonOn(date, seasons)) line.note('outsideSeasons', 'date');
      },
      book: (entries) =>
        insertAll(
          ctx.db,
          'clubTransactions',
          entries.map((entry) => ({ ...entry, clubId })),
        ),
    });
  },
};
