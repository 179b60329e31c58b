import type { IsoDate } from '@ajour/shared-domain/dates';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';
import type { Flag, Instant } from '#platform/database';

/** Money that moves between two headings, such as `account:1` and `fund:3`. A negative amount moves it back. */
export interface Posting {
  voucher: string;
  date: IsoDate;
  kind: 'income' | 'fee' | 'payout' | 'deposit';
  /** The account that it went through. Without one, `ledger` decides who sees it. */
  accountId: number | null;
  ledger: LedgerName | null;
  debit: string;
  credit: string;
  /** The heading of the church, club or fund that the money is for. */
  departmentOf: string | null;
  amount: Money;
}

/** A posting with the bookkeeper's numbers. */
export interface NumberedPosting extends Posting {
  debitAccount: string | null;
  creditAccount: string | null;
  department: string | null;
  isCorrection: Flag;
}

declare module '#platform/database' {
  interface Tables {
    bookkeepingNumbers: { teamId: number; heading: string; number: string | null; department: string | null };
    journalExports: {
      id: Generated<number>;
      teamId: number;
      /** The ledgers that whoever made it kept. */
      scope: LedgerName | 'both';
      fromDate: IsoDate;
      toDate: IsoDate;
      createdAt: Instant;
      /** JSON: how the file was written. */
      options: string;
    };
    /** What the bookkeeper has been given. It names nobody: a file's texts are looked up when it is written. */
    journalRows: NumberedPosting & { id: Generated<number>; exportId: number };
  }
}
