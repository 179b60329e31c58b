import * as z from 'zod';
import { AUDIENCES } from './draft';

/** What Ajour words itself, in each reader's language. */
export const NOTICE_KINDS = ['proposal', 'approvalRequest', 'declined', 'promotion', 'monthlyFailed'] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** What it words about paying. */
export const PAYING_KINDS = ['reminder', 'acceptReminder', 'thanks', 'paymentRequest', 'accountChanged'] as const;
export type PayingKind = (typeof PAYING_KINDS)[number];

export const MESSAGE_KINDS = ['written', 'accountLink', 'statement', ...NOTICE_KINDS, ...PAYING_KINDS] as const;
export type MessageKind = (typeof MESSAGE_KINDS)[number];

/** What a reader can turn off. */
export const MUTABLE_TOPICS = ['reminders', 'thanks'] as const;
export type MutableTopic = (typeof MUTABLE_TOPICS)[number];

export const TOPIC_OF_KIND: Partial<Record<MessageKind, MutableTopic>> = {
  reminder: 'reminders',
  acceptReminder: 'reminders',
  thanks: 'thanks',
};

export const CHANNELS = ['mail', 'telegram'] as const;
export type Channel = (typeof CHANNELS)[number];

/** `sent` means that the mail server or Telegram took the message. `retrying` has failed, and will be tried again. */
export const DELIVERY_STATUSES = ['failed', 'retrying', 'queued', 'sent'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** A recipient has the first of these that holds for any of their channels. */
export const RECIPIENT_STATUSES = [...DELIVERY_STATUSES, 'inbox', 'unreachable'] as const;
export type RecipientStatus = (typeof RECIPIENT_STATUSES)[number];

export const DELIVERY_FAILURES = [
  'unavailable',
  'accountRefused',
  'addressRefused',
  'messageRefused',
  'deferred',
  'blocked',
  'noAddress',
  'linkWithdrawn',
  'noLongerGuardian',
] as const;
export type DeliveryFailure = (typeof DELIVERY_FAILURES)[number];

export const wording = z.object({ topic: z.string(), text: z.string() });
export type Wording = z.output<typeof wording>;

export const message = wording.extend({
  id: z.int(),
  teamId: z.int().nullable(),
  kind: z.enum(MESSAGE_KINDS),
  audience: z.enum(AUDIENCES).nullable(),
  /** The club, tag or activity, as it was named then. */
  audienceName: z.string().nullable(),
  senderName: z.string().nullable(),
  /** Null too for a caller who may not open the sender's page. */
  senderId: z.int().nullable(),
  createdAt: z.string(),
  recipients: z.int(),
  /** How many of them have been erased or deleted since. They are counted, and no longer listed. */
  erasedRecipients: z.int(),
  /** How many recipients have each status. */
  statuses: z.record(z.enum(RECIPIENT_STATUSES), z.int()),
});
export type Message = z.output<typeof message>;

export const messageRecipient = wording.extend({
  id: z.int(),
  personId: z.int(),
  displayName: z.string(),
  /** The child, when the recipient got the message as a guardian. */
  aboutName: z.string().nullable(),
  /** That child, or else the recipient. */
  aboutId: z.int(),
  cellPhone: z.string().nullable(),
  status: z.enum(RECIPIENT_STATUSES),
  isInInbox: z.boolean(),
  readAt: z.string().nullable(),
  deliveries: z.array(
    z.object({
      channel: z.enum(CHANNELS),
      status: z.enum(DELIVERY_STATUSES),
      failure: z.enum(DELIVERY_FAILURES).nullable(),
      /** When it was sent or given up, or else when it is tried next. */
      at: z.string(),
    }),
  ),
});
export type MessageRecipient = z.output<typeof messageRecipient>;
