import { contributionsImport } from '@ajour/shared-domain/church';
import { insertAll } from '../database/batches';
import type { Importer, Undoable } from '../imports/importer';
import { PAYMENT_COLUMNS, planPayments } from '../imports/payments';
import { exampleMembers } from '../imports/people-lookup';
import { teamScope } from '../imports/team-scope';
import { undoEntries } from '../imports/undo';
import { createdBy } from './created';

export const contributionsImporter: Importer & Undoable = {
  calls: contributionsImport,
  visibleTo: 'church.manage',
  columns: PAYMENT_COLUMNS,
  scope: teamScope,
  undo: ({ db }, { id }) => undoEntries(db, 'contributions', id),

  async example(ctx, scope) {
    return (await exampleMembers(ctx.db, scope)).map((member) => ({ ...member, date: scope.team.today, amount: '0' }));
  },
  exampleFields: ['personId', 'externalId', 'name', 'date', 'amount', 'description'],

  plan: (ctx, { team }, sheet) =>
    planPayments(ctx, team, sheet, {
      // Anyone in the team may give to the church, on any day.
      review: () => undefined,
      book: (entries) =>
        insertAll(
          ctx.db,
          'contributions',
          entries.map((entry) => ({ ...entry, ...createdBy(ctx) })),
        ),
    }),
};
