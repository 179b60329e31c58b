import type { RecipientStatus } from '@ajour/shared-domain/messages';
import type { Generated } from 'kysely';

declare module '#platform/database' {
  interface Tables {
    /** All that is left of a copy whose reader or subject is gone, so that the history keeps its counts. */
    erasedRecipients: { id: Generated<number>; messageId: number; status: RecipientStatus };
  }
}
