import * as z from 'zod';
import { defineCall, field, noOutput } from '../api';
import { SHARING_MODES } from '../banking';
import { byId, treasury, treasuryReading } from '../banking/treasury';
import { ledgerName } from '../ledger';

export const incomeSharing = z.object({
  teamId: field.id,
  ledger: ledgerName,
  date: z.string(),
  amount: field.total,
  giver: z.string().nullable(),
  description: z.string().nullable(),
  /** Null until it is shared. */
  shared: z.object({ activityId: field.id, sharedBy: z.enum(SHARING_MODES), kept: field.total }).nullable(),
  /** The activities with approved hours, the latest first. */
  activities: z.array(z.object({ id: field.id, name: z.string(), date: z.string() })),
  /** Those of the activity that was asked for, or that it is shared on. Each gets a share, in this order. */
  workers: z.array(z.object({ personId: field.id, name: z.string(), minutes: z.int(), credited: field.total })),
  /** The visitors, and those without the club that the share would need. A visitor's id is not given. */
  leftOut: z.array(z.object({ personId: field.id.nullable(), displayName: z.string() })),
});
export type IncomeSharing = z.input<typeof incomeSharing>;

export const getIncomeSharing = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/OtherIncome/{id}/Sharing',
  summary: "How a payment is shared among a work day's participants, or among whom it would be",
  input: byId.extend({ activityId: field.id.optional() }),
  output: incomeSharing,
});

export const shareIncome = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/OtherIncome/{id}/Sharing',
  summary: "Credit a work day's participants with shares of a payment, in place of their hours' value",
  input: byId.extend({
    activityId: field.id,
    sharedBy: z.enum(SHARING_MODES),
    /** The part that the club or the church keeps, and that nobody is credited with. */
    kept: field.amount.nullish(),
    /** The shares as the user saw them. If they have changed, the call is refused. */
    shown: z
      .array(z.object({ personId: field.id, amount: field.total }))
      .max(10_000)
      .optional(),
  }),
  output: noOutput,
});

export const unshareIncome = defineCall({
  ...treasury,
  method: 'DELETE',
  path: '/api/OtherIncome/{id}/Sharing',
  summary: "Take a payment's shares back. With no payment left, the participants get their hours' value again",
  input: byId,
  output: noOutput,
});
