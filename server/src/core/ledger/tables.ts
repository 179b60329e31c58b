import type { IsoDate } from '@ajour/shared-domain/dates';
import type { EntryKind, PaymentMethod, TargetStatus } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';
import type { Instant, Versioned } from '#platform/database';

interface Imported {
  importId: number | null;
  importLine: number | null;
}

/** The columns of an entry, in either ledger. */
export interface EntryColumns extends Versioned, Imported {
  teamId: number;
  personId: number;
  date: IsoDate;
  kind: EntryKind;
  /** Negative for a refund. */
  amount: Money;
  hours: number | null;
  description: string | null;
  reference: string | null;
  searchText: string;
  activityId: number | null;
  /** The import that held this hand-entered payment, and so did not book it again. */
  confirmedByImportId: number | null;
  method: Generated<PaymentMethod>;
  /** The line whose money this is. With no `importId`, the entry was made by hand and the line confirmed it. */
  bankLineId: number | null;
  countedBatchId: number | null;
}

/** The columns of a target, in either ledger. */
export interface TargetColumns extends Versioned, Imported {
  teamId: number;
  personId: number;
  description: string | null;
  proposedAmount: Money;
  /** Never `Active`, which is derived. */
  status: TargetStatus;
  acceptedAmount: Money | null;
  acceptedById: number | null;
  acceptedAt: Instant | null;
  acceptanceNote: string | null;
  /** The text that was confirmed, as it read then. */
  declaration: string | null;
  /** The accepted target that is archived once this one is accepted. */
  replacesId: number | null;
}
