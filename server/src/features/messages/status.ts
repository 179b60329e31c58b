import { DELIVERY_STATUSES, RECIPIENT_STATUSES, type RecipientStatus } from '@ajour/shared-domain/messages';
import { sql } from 'kysely';

const rankOf = (status: RecipientStatus): ReturnType<typeof sql.lit<number>> =>
  sql.lit(RECIPIENT_STATUSES.indexOf(status));
const ranks = DELIVERY_STATUSES.map((status) => sql`when ${sql.lit(status)} then ${rankOf(status)}`);

/** The place of a `messageRecipients` row's status in `RECIPIENT_STATUSES`: that of its worst delivery, if it has any. */
export const STATUS_RANK = sql<number>`coalesce(
  (select min(case "status" ${sql.join(ranks, sql` `)} end) from "outbox" where "recipientId" = "messageRecipients"."id"),
  case "isInInbox" when 1 then ${rankOf('inbox')} else ${rankOf('unreachable')} end
)`;
