import * as z from 'zod';
import { defineCall, download, field, pageOf, paging } from '../api';
import { summedPage } from '../church/summed-page';
import { inYear, yearEnd, yearEndReading } from './year-end';

const dueReceipt = z.object({
  personId: field.id,
  name: z.string(),
  /** The deductible payments less refunds that are on no receipt. */
  amount: field.total,
  /** With `refunded`, they come to nothing or less. */
  status: z.enum(['ready', 'noAddress', 'refunded']),
});
export type DueReceipt = z.input<typeof dueReceipt>;

export const listDueReceipts = defineCall({
  ...yearEndReading,
  method: 'GET',
  path: '/api/Tax/Germany/Givers',
  summary: 'Who has gifts in a year that are on no receipt',
  input: inYear.extend(paging.shape),
  reply: 'page',
  output: pageOf(
    dueReceipt,
    summedPage.extend({
      ready: z.int(),
      /** The year's opening balances for deductible purposes, which are left out. */
      openingBalances: field.total,
    }),
  ),
});

const receipt = z.object({
  id: field.id,
  number: z.string(),
  personId: field.id,
  /** As it stands on the receipt, and empty once the person is erased. */
  giver: z.string(),
  issuedOn: field.date,
  total: field.total,
  withdrawnOn: field.date.nullable(),
  reason: z.string().nullable(),
});
export type TaxReceipt = z.input<typeof receipt>;

export const listTaxReceipts = defineCall({
  ...yearEndReading,
  method: 'GET',
  path: '/api/Tax/Germany/Receipts',
  summary: "A year's receipts. The total leaves out those that are withdrawn",
  input: inYear.extend(paging.shape),
  reply: 'page',
  output: pageOf(receipt, summedPage),
});

export const issueTaxReceipts = defineCall({
  ...yearEnd,
  method: 'POST',
  path: '/api/Tax/Germany/Receipts',
  summary: "Issue a year's receipts to everyone who is ready, or to one giver. It locks their gifts",
  input: inYear.extend({ personId: field.id.optional() }),
  output: z.object({ issued: z.int() }),
});

export const withdrawTaxReceipt = defineCall({
  ...yearEnd,
  method: 'POST',
  path: '/api/Tax/Germany/Receipts/{id}/Withdraw',
  summary: 'Withdraw a receipt, which frees its gifts. Its number is never used again',
  input: z.object({ id: field.id, reason: field.text(200).min(1) }),
  output: receipt,
});

export const getTaxReceiptsPdf = defineCall({
  ...yearEndReading,
  method: 'GET',
  path: '/api/Tax/Germany/Receipts/Pdf',
  summary: "One receipt, or all of a year's that stand, as a PDF",
  input: inYear.extend({ id: field.id.optional() }),
  reply: 'file',
  output: download,
});
