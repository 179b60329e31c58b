import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { type Importer, openDestination, PAYMENT_IMPORTER, planPayments, type Undoable } from '#core/imports';
import { type ClubScope, clubScope } from '../club-scope';
import { clubLedger } from '../ledger';

export const transactionsImporter: Importer<ClubScope> & Undoable = {
  ...PAYMENT_IMPORTER,
  calls: clubTransactionsImport,
  visibleTo: 'clubs.manage',
  scope: clubScope,
  plan: async (ctx, { team, clubId }, sheet) =>
    planPayments(ctx, team, sheet, await openDestination(ctx.db, clubLedger, clubId)),
};
