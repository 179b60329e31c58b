import * as z from 'zod';
import { defineCall, download, field, noOutput, pageOf, paging } from '../api';
import { contribution } from '../church';
import { entryKind, ledgerName, ledgerTotals } from '../ledger';
import { ownScope, whose } from './own-scope';

export const listOwnContributions = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/Contributions',
  summary: "One's own entries in the church ledger, or a child's, newest first",
  input: paging.extend(whose.shape),
  reply: 'page',
  output: pageOf(contribution, ledgerTotals),
});

export const giftFields = z.object({
  contributionDateTimeLocal: field.date,
  amount: field.positiveAmount,
  description: field.description,
});

export const reportGift = defineCall({
  ...ownScope,
  method: 'POST',
  path: '/api/Me/Contributions',
  summary: 'Report a gift to the church. It counts at once, and is marked self-reported',
  input: giftFields.extend(whose.shape),
  output: contribution,
});

export const updateGift = defineCall({
  ...ownScope,
  method: 'PUT',
  path: '/api/Me/Contributions',
  summary: 'Correct a self-reported gift that no import has confirmed',
  input: giftFields.partial().extend({ id: field.id, version: field.version }),
  output: contribution,
});

export const deleteGift = defineCall({
  ...ownScope,
  method: 'DELETE',
  path: '/api/Me/Contributions/{id}',
  summary: 'Delete a self-reported gift that no import has confirmed',
  input: z.object({ id: field.id, version: field.version }),
  output: noOutput,
});

export const historyLine = z.object({
  /** Null for hours that no ledger holds. */
  ledger: ledgerName.nullable(),
  id: field.id,
  version: z.int(),
  date: z.string(),
  kind: entryKind,
  amount: field.total.nullable(),
  minutes: z.int().nullable(),
  description: z.string().nullable(),
  recipient: z.string().nullable(),
  /** `selfReported` is the only kind of line that the member can change. */
  mark: z.enum(['selfReported', 'awaitsApproval']).nullable(),
});
export type HistoryLine = z.input<typeof historyLine>;

const year = z
  .int()
  .min(1000)
  .max(9999)
  .meta({ examples: [2025] });

const history = z.object({
  year,
  /** This year and those that have lines, newest first. */
  years: z.array(z.int()),
  lines: z.array(historyLine),
  /** Cash is payments less refunds. Hours that await approval are not counted. */
  totals: z.object({
    clubCash: field.total,
    churchCash: field.total,
    /** The part of `churchCash` that is self-reported and not confirmed. */
    unconfirmed: field.total,
    workValue: field.total,
    minutes: z.int(),
  }),
});
export type OwnHistory = z.input<typeof history>;

export const getOwnHistory = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/History',
  summary: "A year's lines in both ledgers and hours worked, newest first",
  input: whose.extend({ year: year.optional() }),
  output: history,
});

export const getOwnStatement = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/Statement',
  summary: "A year's giving statement as a printable HTML file",
  input: whose.extend({ year, withClubTransactions: z.boolean().optional() }),
  reply: 'file',
  output: download,
});

export const getOwnStatementPdf = defineCall({
  ...getOwnStatement,
  path: '/api/Me/Statement/Pdf',
  summary: "A year's giving statement as a PDF",
});
