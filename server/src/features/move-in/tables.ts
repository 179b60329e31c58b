import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';

declare module '#platform/database' {
  interface Tables {
    /** Whom a move-in made of each row, so that a later list finds them again and the move can be undone. */
    movedInPeople: {
      id: Generated<number>;
      importId: number;
      line: number;
      personId: number;
      /** A keyed hash of the row's name, birth date and number. */
      rowHash: string;
      /** JSON: the details that the move changed, as they were. Null for someone whom it added. */
      before: string | null;
      /** A keyed hash of the details as the move left them. Null if it changed none. */
      afterHash: string | null;
    };
    /** The clubs and target types that a move-in added, and the targets and entries whose amounts it changed. */
    movedInRecords: {
      id: Generated<number>;
      importId: number;
      line: number | null;
      kind: 'club' | 'targetType' | 'target' | 'entry';
      ledger: LedgerName | null;
      recordId: number;
      versionBefore: number | null;
      amountBefore: Money | null;
    };
  }
}
