import * as z from 'zod';
import { defineCall, field, noOutput, pageOf, pageTotals, paging } from '../api';
import { entryOrigin, ledgerName, namedShare, paymentMethod, shownAmount } from '../ledger';
import { byId, treasury, treasuryReading } from './treasury';

const place = { ledger: ledgerName, clubId: field.id.nullish(), fundId: field.id.nullish() };

/** How a work day's income is shared among those who worked. */
export const SHARING_MODES = ['hours', 'equally'] as const;
export type SharingMode = (typeof SHARING_MODES)[number];

export const otherIncome = z.object({
  id: field.id,
  ledger: ledgerName,
  clubId: field.id.nullable(),
  clubName: z.string().nullable(),
  fundId: field.id.nullable(),
  fundName: z.string().nullable(),
  date: z.string(),
  amount: field.total,
  giver: z.string().nullable(),
  description: z.string().nullable(),
  ...entryOrigin,
  /** The work day among whose participants it is shared. */
  activityId: field.id.nullable(),
  version: z.int(),
});
export type OtherIncome = z.input<typeof otherIncome>;

export const otherIncomeFields = z.object({
  ...place,
  date: field.date,
  amount: field.positiveAmount,
  giver: field.text(100).nullish(),
  description: field.keptDescription,
  method: paymentMethod.optional(),
});

export const listOtherIncome = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/OtherIncome',
  summary: "The current team's income without a member, in the ledgers that the caller keeps, newest first",
  input: paging.extend({
    fromDate: field.date.optional(),
    toDate: field.date.optional(),
    entryId: field.id.optional(),
    ledger: ledgerName.optional(),
    clubId: field.id.optional(),
  }),
  reply: 'page',
  output: pageOf(otherIncome, pageTotals.extend({ sum: field.total })),
});

export const createOtherIncome = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/OtherIncome',
  summary: 'Enter other income that no statement will hold',
  input: otherIncomeFields,
  output: byId,
});

export const updateOtherIncome = defineCall({
  ...treasury,
  method: 'PUT',
  path: '/api/OtherIncome',
  summary: 'Correct other income. What came from a line moves to another ledger through that line',
  input: otherIncomeFields.extend({ id: field.id, version: field.version }),
  output: byId,
});

export const deleteOtherIncome = defineCall({
  ...treasury,
  method: 'DELETE',
  path: '/api/OtherIncome/{id}',
  summary: 'Delete other income. What came from a line waits there again',
  input: byId.extend({ version: field.version }),
  output: noOutput,
});

export const countedBatch = z.object({
  id: field.id,
  name: z.string(),
  date: z.string(),
  ledger: ledgerName,
  clubName: z.string().nullable(),
  total: field.total,
  /** What its gifts and loose cash add up to now. It differs from the total once one is edited. */
  entered: field.total,
  shares: z.array(namedShare),
  /** The bank's line for its deposit. */
  deposit: z.object({ lineId: field.id, date: z.string() }).nullable(),
});
export type CountedBatch = z.input<typeof countedBatch>;

export const MAX_BATCH_GIFTS = 500;

export const listCountedBatches = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/CountedBatches',
  summary: "The current team's counted cash, in the ledgers that the caller keeps, newest first",
  input: paging,
  reply: 'page',
  output: pageOf(countedBatch, pageTotals),
});

export const createCountedBatch = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/CountedBatches',
  summary: "Book counted cash: members' gifts and loose cash, which must add up to the total",
  input: z.object({
    ...place,
    name: field.text(field.DESCRIPTION_LENGTH).min(1),
    date: field.date,
    total: field.positiveAmount,
    gifts: z.array(z.object({ personId: field.id, amount: field.positiveAmount })).max(MAX_BATCH_GIFTS),
    looseCash: field.amount.optional(),
  }),
  output: byId,
});

export const deleteCountedBatch = defineCall({
  ...treasury,
  method: 'DELETE',
  path: '/api/CountedBatches/{id}',
  summary: 'Delete a batch with its gifts and loose cash. Its deposit waits again',
  input: byId.extend({ shownEntered: shownAmount }),
  output: noOutput,
});
