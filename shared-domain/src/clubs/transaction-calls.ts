import * as z from 'zod';
import { defineCall, field, noOutput, pageOf, paging } from '../api';
import { checkEntry, entryHours, entryKind, entryOrigin, ledgerTotals, paymentMethod } from '../ledger';
import { clubLedger, clubReading } from './club-ledger';

export const clubTransaction = z.object({
  id: field.id,
  teamId: field.id,
  clubId: field.id,
  userId: field.id,
  userDisplayName: z.string(),
  externalId: z.string().nullable(),
  transactionDate: z.string(),
  kind: entryKind,
  amount: field.total,
  hours: z.number().nullable(),
  description: z.string().nullable(),
  reference: z.string().nullable(),
  activityId: field.id.nullable(),
  importId: field.id.nullable(),
  /** The import that held this payment, which was entered by hand. */
  confirmedByImportId: field.id.nullable(),
  ...entryOrigin,
  version: z.int(),
});
export type ClubTransaction = z.input<typeof clubTransaction>;

export const listClubTransactions = defineCall({
  ...clubReading,
  method: 'GET',
  path: '/api/ClubTransactions',
  summary: "A club's transactions, newest first",
  input: paging.extend({
    clubId: field.id,
    fromDate: field.date.optional(),
    toDate: field.date.optional(),
    entryId: field.id.optional(),
    userId: field.id.optional(),
    kind: entryKind.optional(),
  }),
  reply: 'page',
  output: pageOf(clubTransaction, ledgerTotals),
});

export const clubTransactionFields = z.object({
  userId: field.id,
  transactionDate: field.date,
  kind: entryKind.optional(),
  amount: field.signedAmount,
  hours: entryHours.nullish(),
  description: field.keptDescription,
  method: paymentMethod.optional(),
});

export const addClubTransaction = defineCall({
  ...clubLedger,
  method: 'POST',
  path: '/api/ClubTransactions/Add',
  summary: 'Book a payment, refund, work or opening balance',
  input: clubTransactionFields.extend({ clubId: field.id, description: field.description }).superRefine(checkEntry),
  output: clubTransaction,
});

export const updateClubTransaction = defineCall({
  ...clubLedger,
  method: 'PATCH',
  path: '/api/ClubTransactions/Update',
  summary: 'Correct a transaction. A field that is left out stays as it is',
  input: clubTransactionFields.partial().extend({ id: field.id, version: field.version }),
  output: clubTransaction,
});

export const deleteClubTransaction = defineCall({
  ...clubLedger,
  method: 'POST',
  path: '/api/ClubTransactions',
  summary: 'Delete a transaction',
  input: z.object({ clubTransactionId: field.id, version: field.version }),
  inQuery: ['clubTransactionId', 'version'],
  output: noOutput,
});
