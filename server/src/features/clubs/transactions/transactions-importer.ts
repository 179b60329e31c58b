import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { ledgerImporter } from '#core/banking';
import type { Importer, Undoable } from '#core/imports';
import { type ClubScope, clubScope } from '../club-scope';
import { clubLedger } from '../ledger';

export const transactionsImporter: Importer<ClubScope> & Undoable = {
  ...ledgerImporter(clubLedger),
  calls: clubTransactionsImport,

  scope: clubScope,
};
