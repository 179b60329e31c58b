import type { ImportTypeName, Outcome } from '@ajour/shared-domain/imports';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';
import type { Instant } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    imports: {
      id: Generated<number>;
      type: ImportTypeName;
      teamId: number;
      clubId: number | null;
      clubSeasonId: number | null;
      accountId: number | null;
      loginId: number | null;
      fileName: string;
      /** The file's name, folded. */
      searchText: Generated<string>;
      /** The file's contents, from Verify until Complete. See `kept-contents.ts`. */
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
      /** Set on a payment that Ajour holds: a keyed hash of what makes two rows the same. */
      fingerprint: string | null;
      /** The same without the text. */
      looseFingerprint: string | null;
      /** The stored line that a statement's row holds. Overlapping statements hold the same line. */
      bankLineId: number | null;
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
  }
}
