import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';
import type { EntryColumns, TargetColumns } from '#core/ledger';
import type { Flag, Instant, Versioned } from '#platform/database';

export interface Dated {
  startDate: IsoDate;
  endDate: IsoDate;
}

export interface Created {
  createdById: number | null;
  createdAt: Instant | null;
}

declare module '#platform/database' {
  interface Tables {
    localSeasons: Versioned & Dated & { teamId: number; name: string };
    targetTypes: Versioned & {
      teamId: number;
      name: string;
      nameKey: string;
      priority: number;
      /** Sanitised HTML. */
      targetTypeDescription: string | null;
      /** Sanitised HTML. */
      voluntaryStatement: string | null;
      /** JSON: the words that send a payment to this fund. */
      keywords: Generated<string>;
      goal: Money | null;
      isArchived: Generated<Flag>;
    };
    memberTargets: TargetColumns & Dated & Created & { targetTypeId: number };
    contributions: EntryColumns &
      Created & {
        /** The activity registration whose hours booked this work. */
        registrationDetailId: number | null;
        isSelfReported: Generated<Flag>;
        /** The target type that it was given to. */
        fundId: number | null;
        modifiedById: number | null;
        modifiedAt: Instant | null;
      };
    /** The gifts that a tax receipt locks. */
    receiptedGifts: { contributionId: number; teamId: number; receiptNumber: string };
    statementSettings: Versioned & { teamId: number; footer: string; thanks: Generated<string> };
    statementLogos: { teamId: number; contentType: string; bytes: Buffer };
    statementProgress: { key: string; teamId: number; done: number; total: number; startedAt: Instant };
  }
}
