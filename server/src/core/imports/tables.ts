import type { IsoDate } from '@ajour/shared-domain/dates';
import type { ImportTypeName, Outcome, QueueStatus } from '@ajour/shared-domain/imports';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';
import type { Instant, Versioned } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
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
      /** Set on a payment that the ledgers or the queue hold: a keyed hash of what makes two rows the same. */
      fingerprint: string | null;
      /** The same without the text. */
      looseFingerprint: string | null;
    };
    /** An unfinished import's lines, in runs, so that paging the preview does not read the file again. */
    importPreviewPages: {
      importId: number;
      position: number;
      /** JSON: how many lines have each outcome. */
      counts: string;
      /** JSON. */
      lines: string;
    };
    /** The queue: a statement's payments that name nobody for certain. */
    unmatchedPayments: Versioned & {
      teamId: number;
      importId: number;
      line: number;
      /** Where the statement was imported, which decides who sees the payment. */
      ledger: LedgerName;
      clubId: number | null;
      date: IsoDate;
      /** Negative for a refund. */
      amount: Money;
      payer: string | null;
      description: string | null;
      reference: string | null;
      searchText: string;
      status: QueueStatus;
      /** A later import that booked the payment. Deleting that import puts the payment back in the queue. */
      matchedByImportId: number | null;
      /** JSON: the hand-entered payments that assigning it confirmed, in place of booking it. */
      confirmedEntries: Generated<string>;
    };
    rememberedPayers: {
      id: Generated<number>;
      teamId: number;
      ledger: LedgerName;
      payer: string;
      /** The payer's words, folded and sorted. */
      payerKey: string;
      personId: number;
    };
    /** The user's corrections to how a statement is read, per header row. */
    statementLayouts: {
      teamId: number;
      headerKey: string;
      /** JSON. */
      corrections: string;
    };
  }
}
