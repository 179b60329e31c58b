import type { AccountKind, LineReason, LineState, SharingMode } from '@ajour/shared-domain/banking';
import type { IsoDate } from '@ajour/shared-domain/dates';
import type { LedgerName, PaymentMethod } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';
import type { Flag, Instant, Versioned } from '#platform/database';
import type { BatchLink } from './lines/lump-sums';
import type { LineHashes } from './lines/same-line';
import type { LineFacts } from './sources/source';

/** A part of some money and where it goes. One without a person is other income. */
export interface Share {
  personId: number | null;
  ledger: LedgerName;
  clubId: number | null;
  fundId: number | null;
  amount: Money;
  giver: string | null;
}

declare module '#platform/database' {
  interface Tables {
    bankAccounts: Versioned & {
      teamId: number;
      name: string;
      kind: AccountKind;
      number: string | null;
      /** Whether the members of the served ledgers are told to pay to it. */
      isShownToMembers: Generated<Flag>;
      holderName: string | null;
      hasKidAgreement: Generated<Flag>;
      hasVippsDonations: Generated<Flag>;
      servesChurch: Flag;
      /** Its number in the bookkeeper's chart of accounts. */
      bookkeepingAccount: string | null;
    };
    bankAccountClubs: { accountId: number; clubId: number };
    closedMonths: {
      id: Generated<number>;
      teamId: number;
      accountId: number;
      /** `yyyy-MM`. */
      month: string;
      closedAt: Instant;
      /** A line with a higher id came after the closing. */
      lastLineId: number;
    };
    /** The days and balances of each statement that was imported into an account. One file may hold many. */
    bankStatements: {
      importId: number;
      accountId: number;
      layout: string;
      fromDate: IsoDate;
      toDate: IsoDate;
      opening: Money | null;
      closing: Money | null;
    };
    bankLines: Versioned &
      LineFacts &
      LineHashes &
      BatchLink & {
        teamId: number;
        /** Null on the team's unnamed account, which holds the statements that were imported straight into a ledger. */
        accountId: number | null;
        /** Where such a statement was imported. Without an account, this decides who may open the line. */
        ledger: LedgerName | null;
        clubId: number | null;
        /** The first of the imports that hold the line, and its number in that file. */
        importId: number;
        line: number;
        /** Null where the line was made from an entry of an earlier release. */
        layout: string | null;
        searchText: string;
        state: LineState;
        reason: LineReason;
        note: string | null;
        hasWaited: Flag;
        ruleId: number | null;
        /** The line that a `maybeDuplicate` may repeat. */
        twinId: number | null;
        /** On a lump sum: the `batchHash` of the details that stand for it. */
        replacedBy: string | null;
        /** The batch whose deposit this is. */
        countedBatchId: number | null;
        /** The provider's id of the movement, on a line that a provider delivered by itself. The next two hold such ids. */
        sourceId: string | null;
        /** The payout that took its money. A payout names itself, once its provider has said what it took. */
        payoutId: string | null;
        /** The line that this one takes back or restores. */
        givesBackId: string | null;
      };
    paymentRules: Versioned & {
      teamId: number;
      accountId: number | null;
      payer: string | null;
      /** The payer's words, folded and sorted. */
      payerKey: string;
      /** Both are null for a payer whom an earlier release remembered by name alone. */
      message: string | null;
      amount: Money | null;
      madeFromLineId: number | null;
    };
    /** In the club ledger, a share without a club goes to the person's own. */
    paymentRuleShares: Share & { id: Generated<number>; teamId: number; ruleId: number };
    paymentReferences: {
      id: Generated<number>;
      reference: string;
      teamId: number;
      /** Null once the reference is retired. */
      personId: number | null;
      /** The record that it was issued to, whose own reference is still the one shown after a merge. */
      firstHolder: number;
      ledger: LedgerName;
      clubId: number | null;
    };
    otherIncome: Versioned &
      Omit<Share, 'personId'> & {
        teamId: number;
        date: IsoDate;
        description: string | null;
        searchText: string;
        method: Generated<PaymentMethod>;
        bankLineId: number | null;
        countedBatchId: number | null;
        /** The work day that earned it. Its participants are credited with all but `kept`, which locks it. */
        activityId: number | null;
        sharedBy: SharingMode | null;
        kept: Money | null;
      };
    countedBatches: Versioned & {
      teamId: number;
      name: string;
      date: IsoDate;
      ledger: LedgerName;
      clubId: number | null;
      total: Money;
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
