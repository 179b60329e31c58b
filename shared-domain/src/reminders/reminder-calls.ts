import * as z from 'zod';
import { defineCall, field } from '../api';
import { treasury, treasuryReading } from '../banking/treasury';
import { ledgerName } from '../ledger';
import { wording } from '../messages';

export const REMINDER_KINDS = ['behind', 'notAccepted'] as const;
export type ReminderKind = (typeof REMINDER_KINDS)[number];

/** The schedule trusts imports that reach to within this many days of today. */
export const FRESH_DAYS = 10;
/** Every month has this day. */
export const LAST_REMINDER_DAY = 28;

const inLedger = z.object({ ledger: ledgerName });
const ofKind = inLedger.extend({ kind: z.enum(REMINDER_KINDS) });

const remindable = z.object({
  personId: field.id,
  name: z.string(),
  clubName: z.string().nullable(),
  /** What is missing, or what is proposed. */
  amount: field.total,
  /** The amount is that of both spouses together. */
  isShared: z.boolean(),
  lastReminded: z.string().nullable(),
  /** Why a reminder would not reach them, or should wait. */
  obstacle: z.enum(['unreachable', 'turnedOff', 'inQueue']).nullable(),
});
export type Remindable = z.input<typeof remindable>;

export const listRemindable = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/Reminders/People',
  summary: 'Those in one ledger who are behind, or have not accepted a proposal, and when each was last reminded',
  input: ofKind.extend({ clubId: field.id.optional() }),
  output: z.object({ paymentsInThrough: z.string().nullable(), people: z.array(remindable) }),
});

export const previewReminder = defineCall({
  ...treasury,
  method: 'GET',
  path: '/api/Reminders/Example',
  summary: "The reminder that one person would get, in the caller's language. Null if they would get none",
  input: ofKind.extend({ personId: field.id }),
  output: wording.nullable(),
});

export const sendReminders = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/Reminders',
  summary: 'Remind those of these people whom it still concerns, and who were not reminded today',
  input: ofKind.extend({ personIds: field.ids }),
  output: z.object({ reminded: z.int(), passedOver: z.int(), messageId: field.id }),
});

export const reminderFields = z.object({
  remindsBehind: field.flag,
  remindsNotAccepted: field.flag,
  dayOfMonth: z.int().min(1).max(LAST_REMINDER_DAY),
  sendsThanks: field.flag,
  version: field.version,
});

const reminderSettings = reminderFields.extend({
  /** The clubs, or the church, whose reminders of this month are held up until there is a fresher import. */
  waitingForImport: z.array(z.string()),
});
export type ReminderSettings = z.input<typeof reminderSettings>;

export const getReminderSettings = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/Reminders/Settings',
  summary: "A ledger's schedule of reminders, and whether it thanks for payments",
  input: inLedger,
  output: reminderSettings,
});

export const saveReminderSettings = defineCall({
  ...treasury,
  method: 'PUT',
  path: '/api/Reminders/Settings',
  summary: "Change a ledger's schedule of reminders, or its thanks. A field that is left out stays as it is",
  input: reminderFields.partial().extend(inLedger.shape),
  output: reminderSettings,
});
