import { contributionsImporter } from '../church/contributions-importer';
import { targetsImporter } from '../church/targets-importer';
import { proposalsImporter } from '../clubs/proposals-importer';
import { transactionsImporter } from '../clubs/transactions-importer';
import type { Importer, Undoable } from './importer';

export type ImporterWithHistory = Pick<Importer, 'calls' | 'visibleTo'> & Undoable;

/** The types that the history lists and can delete. */
export const IMPORTERS_WITH_HISTORY: readonly ImporterWithHistory[] = [
  proposalsImporter,
  transactionsImporter,
  contributionsImporter,
  targetsImporter,
];
