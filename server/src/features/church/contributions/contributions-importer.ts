import { contributionsImport } from '@ajour/shared-domain/church';
import { ledgerImporter } from '#core/banking';
import { type Importer, teamScope, type Undoable } from '#core/imports';
import { churchLedger } from '../ledger';

export const contributionsImporter: Importer & Undoable = {
  ...ledgerImporter(churchLedger),
  calls: contributionsImport,

  scope: teamScope,
};
