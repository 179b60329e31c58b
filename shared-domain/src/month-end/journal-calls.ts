import * as z from 'zod';
import { defineCall, download, field, noInput, noOutput, pageOf, pageTotals, paging } from '../api';
import { bookkeepingNumber } from '../banking';
import { byId, treasury, treasuryReading } from '../banking/treasury';

export const reportPeriod = z.object({ fromDate: field.date, toDate: field.date });

export const journalRow = z.object({
  /** The same on every export. A bank line's is `B` and the line's id. */
  voucher: z.string(),
  date: z.string(),
  /** Null until someone has typed the number. */
  debitAccount: z.string().nullable(),
  creditAccount: z.string().nullable(),
  debitName: z.string(),
  creditName: z.string(),
  /** Above 0. Money that goes back has its two accounts the other way round. */
  amount: field.total,
  currency: z.string(),
  text: z.string(),
  department: z.string().nullable(),
  bankLineId: field.id.nullable(),
  /** Set where the row is one person's money. */
  personId: field.id.nullable(),
  isCorrection: z.boolean(),
  /** Tells the rows of one reply apart. */
  position: z.int(),
});
export type JournalRow = z.input<typeof journalRow>;

export const getJournal = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/Reports/Journal',
  summary: "A period's money as debits and credits, from the accounts and ledgers that the caller may open",
  input: paging.extend({
    ...reportPeriod.shape,
    /** One row for each day and pair of accounts, without names. */
    dailySums: z.boolean().optional(),
    /** Only what the next export would hold: the rows that no export has, and corrections of those that one has. */
    sinceExport: z.boolean().optional(),
    /** Only the rows of one heading of `BookkeepingNumbers`, such as `club:3`. */
    heading: field.text(30).optional(),
  }),
  reply: 'page',
  /** `missing` names the headings whose number these rows need. */
  output: pageOf(
    journalRow,
    pageTotals.extend({ sum: field.total, corrections: z.int(), missing: z.array(z.string()) }),
  ),
});

export const JOURNAL_FORMATS = ['csv', 'xlsx', 'datev'] as const;

export const journalOptions = z.object({
  format: z.enum(JOURNAL_FORMATS),
  dailySums: z.boolean().optional(),
  /** The rest are for DATEV, and come from the tax adviser. */
  adviser: z.int().min(1001).max(9_999_999).nullish(),
  client: z.int().min(1).max(99_999).nullish(),
  yearStartMonth: z.int().min(1).max(12).nullish(),
  accountLength: z.int().min(4).max(8).nullish(),
});
export type JournalOptions = z.input<typeof journalOptions>;

const journalFile = reportPeriod.extend(journalOptions.shape);

export const downloadJournal = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/Reports/Journal/File',
  summary: "A copy of a period's whole journal as it is now. It does not count as an export",
  input: journalFile,
  reply: 'file',
  output: download,
});

export const journalExport = journalFile.extend({
  id: field.id,
  createdAt: z.string(),
  rowCount: z.int(),
  corrections: z.int(),
});
export type JournalExport = z.input<typeof journalExport>;

export const listJournalExports = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/JournalExports',
  summary: 'What the bookkeeper has been given, newest first',
  input: noInput,
  output: z.array(journalExport),
});

export const createJournalExport = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/JournalExports',
  summary: "Record an export of the period's new rows, and of corrections to earlier exports",
  input: journalFile.extend({
    /** The `page.sum` of the journal with `sinceExport`, as the user saw it. If it has changed, the call is refused. */
    shownSum: field.total.optional(),
  }),
  output: byId,
});

export const downloadJournalExport = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/JournalExports/{id}/File',
  summary: "An export's file, with the same rows each time",
  input: byId,
  reply: 'file',
  output: download,
});

export const deleteJournalExport = defineCall({
  ...treasury,
  method: 'DELETE',
  path: '/api/JournalExports/{id}',
  summary: 'Take back the latest export, so that its rows come in the next',
  input: byId,
  output: noOutput,
});

export const bookkeepingHeading = z.object({
  /** Such as `account:1`, `fund:2`, `club:3` or `fees`. */
  heading: z.string(),
  name: z.string(),
  group: z.enum(['money', 'income', 'costs']),
  number: z.string().nullable(),
  /** Only the church, a fund and a club can have a department. */
  hasDepartment: z.boolean(),
  department: z.string().nullable(),
});
export type BookkeepingHeading = z.input<typeof bookkeepingHeading>;

export const listBookkeepingNumbers = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/BookkeepingNumbers',
  summary: "Each heading of the caller's journal, with its number in the bookkeeper's chart of accounts",
  input: noInput,
  output: z.array(bookkeepingHeading),
});

export const saveBookkeepingNumbers = defineCall({
  ...treasury,
  method: 'PUT',
  path: '/api/BookkeepingNumbers',
  summary: 'Give headings their numbers. A heading that is left out keeps its own',
  input: z.object({
    numbers: z
      .array(
        z.object({
          heading: field.text(30),
          number: bookkeepingNumber.nullable(),
          department: bookkeepingNumber.nullish(),
        }),
      )
      .max(2000),
  }),
  output: noOutput,
});
