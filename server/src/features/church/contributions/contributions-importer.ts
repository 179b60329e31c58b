import { contributionsImport } from '@ajour/shared-domain/church';
import {
  type Importer,
  openDestination,
  PAYMENT_IMPORTER,
  planPayments,
  teamScope,
  type Undoable,
} from '#core/imports';
import { churchLedger } from '../ledger';

export const contributionsImporter: Importer & Undoable = {
  ...PAYMENT_IMPORTER,
  calls: contributionsImport,
  visibleTo: 'church.manage',
  scope: teamScope,
  plan: async (ctx, { team }, sheet) =>
    planPayments(ctx, team, sheet, await openDestination(ctx.db, churchLedger, null)),
};
