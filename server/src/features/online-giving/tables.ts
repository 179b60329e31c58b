import type { IsoDate } from '@ajour/shared-domain/dates';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { OnlineState, StripeFault } from '@ajour/shared-domain/online-giving';
import type { Generated } from 'kysely';
import type { Flag, Instant, Row, Versioned } from '#platform/database';

export type Connection = Row<'stripeConnections'>;
export type Checkout = Row<'onlinePayments'>;

declare module '#platform/database' {
  interface Tables {
    stripeConnections: {
      accountId: number;
      teamId: number;
      stripeAccountId: string;
      isLive: Flag;
      /** Null once the account is disconnected. */
      sealedKey: string | null;
      sealedWebhookSecret: string | null;
      /** Polling never reads further back than this. */
      connectedAt: Instant;
      /** When the last poll that finished began. The next one goes on from there. */
      checkedAt: Instant | null;
      lastEventAt: Instant | null;
      fault: StripeFault | null;
    };
    /** Ajour's own record of a checkout, and of the subscription that a monthly one starts. It alone says whose the money is. */
    onlinePayments: {
      id: Generated<number>;
      teamId: number;
      accountId: number;
      /** Its idempotency key at Stripe, and what names it to a giver who is not signed in. */
      token: string;
      /** The same for both halves of a double click. */
      attemptHash: string;
      /** Both are null for a gift from a giving page. */
      personId: number | null;
      payerId: number | null;
      ledger: LedgerName;
      clubId: number | null;
      fundId: number | null;
      /** The name that the fund, the club or the church had. */
      purpose: string;
      amount: Money;
      /** JSON: every amount that the payer has chosen. A month's payment may be read after the amount has changed. */
      agreedAmounts: string;
      isMonthly: Flag;
      state: OnlineState;
      sessionId: string | null;
      subscriptionId: string | null;
      /** The last invoice whose failure the payer was told of. */
      failedInvoiceId: string | null;
      nextDate: IsoDate | null;
      endDate: IsoDate | null;
      /** The wish to end it, which stands until Stripe has carried it out. */
      isStopping: Generated<Flag>;
      createdAt: Instant;
      checkedAt: Instant | null;
    };
    givingPages: Versioned & { teamId: number; accountId: number; fundId: number; token: string };
  }
}
