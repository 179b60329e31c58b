import * as z from 'zod';
import { because, defineCall, field, noOutput } from '../api';
import { reconciliation } from '../banking';
import { byId, treasury, treasuryReading } from '../banking/treasury';
import { isIsoDate } from '../dates';

const month = z
  .string()
  .refine((value) => isIsoDate(`${value}-01`), because('notAMonth'))
  .meta({ examples: ['2025-04'] });

export const accountMonth = reconciliation
  .pick({ total: true, waiting: true, gaps: true, unexplainedPayouts: true })
  .extend({
    accountId: field.id,
    name: z.string(),
    /** Null while the month is open. */
    closedAt: z.string().nullable(),
    /** False for an account that the caller may only read. */
    mayClose: z.boolean(),
    lineCount: z.int(),
    waitingCount: z.int(),
    /** How many of the waiting lines came after the month was closed. */
    lateCount: z.int(),
  });
export type AccountMonth = z.input<typeof accountMonth>;

export const getMonthEnd = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/MonthEnd',
  summary: 'What is left of a month on each account that the caller may open, and whether it is closed',
  input: z.object({ month }),
  output: z.array(accountMonth),
});

export const closeAccountMonth = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/BankAccounts/{id}/CloseMonth',
  summary: "Lock an account's lines and bookings in a month that is over",
  input: byId.extend({
    month,
    /** The month's `lineCount` and `waitingCount` as the user saw them. If either has changed, the call is refused. */
    shownLineCount: z.int().optional(),
    shownWaitingCount: z.int().optional(),
  }),
  output: noOutput,
});

export const reopenAccountMonth = defineCall({
  ...treasury,
  access: ['team.oversee'],
  method: 'POST',
  path: '/api/BankAccounts/{id}/ReopenMonth',
  summary: 'Unlock a closed month. The lines that came late are then booked like any new lines',
  input: byId.extend({ month, reason: field.text(200).min(1) }),
  output: noOutput,
});
