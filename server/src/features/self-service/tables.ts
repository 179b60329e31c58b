import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Generated } from 'kysely';
import type { Flag, Versioned } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    /** With no club, they are for the team's church ledger. */
    paymentInstructions: Versioned & {
      teamId: number;
      clubId: number | null;
      howToPay: string;
      contact: string;
      purpose: Generated<string>;
    };
    /** One row, for the whole association. */
    giftDraw: Versioned & { isActive: Flag; date: IsoDate; text: string };
    /** The date of the last draw that each login dismissed. */
    giftDrawDismissals: { loginId: number; date: IsoDate };
  }
}
