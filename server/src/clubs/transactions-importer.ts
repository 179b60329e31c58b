import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { insertAll } from '../database/batches';
import type { Importer } from '../imports/importer';
import { PAYMENT_COLUMNS, planPayments } from '../imports/payments';
import { exampleMembers } from '../imports/people-lookup';
import { type ClubScope, clubScope } from './club-scope';
import { loadClubMembership } from './membership';
import { allSeasons, seasonOn } from './seasons';

export const transactionsImporter: Importer<ClubScope> = {
  calls: clubTransactionsImport,
  visibleTo: 'clubs.manage',
  columns: PAYMENT_COLUMNS,
  scope: clubScope,

  async example(ctx, scope) {
    return (await exampleMembers(ctx.db, scope)).map((member) => ({ ...member, date: scope.team.today, amount: '0' }));
  },
  exampleFields: ['personId', 'externalId', 'name', 'date', 'amount', 'description'],

  async plan(ctx, { team, clubId }, sheet) {
    const isInside = await loadClubMembership(ctx.db, clubId);
    const seasons = await allSeasons(ctx.db);
    return planPayments(ctx, team, sheet, {
      review(line, { person, date }) {
        if (!isInside(person, date)) line.fail('notInClub', 'externalId', { name: person.displayName });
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
