import type { ImportTypeName, Outcome } from '@ajour/shared-domain/imports';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';
import type { Instant } from '../database/tables';

export interface ImportTables {
  imports: {
    id: Generated<number>;
    type: ImportTypeName;
    teamId: number;
    clubId: number | null;
    clubSeasonId: number | null;
    loginId: number | null;
    fileName: string;
    /** The file's name, folded. */
    searchText: Generated<string>;
    /** Kept from Verify until Complete. */
    file: Buffer | null;
    culture: string;
    /** JSON. */
    options: string;
    /** A hash of the previewed outcome. */
    digest: string;
    /** JSON: the file's header row. */
    headers: string;
    itemCount: number;
    totalAmount: Money;
    verifiedAt: Instant;
    completedAt: Instant | null;
  };
  /** A completed import's rows, as they were read. */
  importRows: {
    importId: number;
    line: number;
    teamId: number;
    personId: number | null;
    outcome: Outcome;
    /** JSON. */
    cells: string;
    /** Set on a payment that the ledgers hold: a keyed hash of what makes two rows the same. */
    fingerprint: string | null;
    /** The same without the text. */
    looseFingerprint: string | null;
  };
}
