import type { Channel, DeliveryFailure, DeliveryStatus } from '@ajour/shared-domain/messages';
import type { Generated } from 'kysely';
import type { Flag, Instant } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    /** One copy on one channel. Its address and text are looked up at each attempt. */
    outbox: {
      id: Generated<number>;
      recipientId: number;
      channel: Channel;
      /** The lowest goes first. */
      priority: number;
      status: DeliveryStatus;
      failure: DeliveryFailure | null;
      attempts: Generated<number>;
      /** Of a text that is too long for one Telegram message. */
      partsSent: Generated<number>;
      dueAt: Instant;
      /** Set while a server is sending it. */
      leasedUntil: Instant | null;
      /** When it was sent or given up. */
      settledAt: Instant | null;
    };
    /** What servers agree on: which one reads the bot's updates and how far it has come, and a channel's pause. */
    deliveryLeases: { name: string; holder: string; until: Instant; cursor: number | null };
    /** A family may connect one chat to several people. */
    telegramChats: { personId: number; chatId: number; username: string | null; isBlocked: Flag; connectedAt: Instant };
    telegramLinks: { tokenHash: string; personId: number; expiresAt: Instant };
  }
}
