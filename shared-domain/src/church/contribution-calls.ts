import * as z from 'zod';
import { defineCall, field, noOutput, pageOf, paging } from '../api';
import { checkEntry, entryHours, entryKind, entryOrigin, ledgerTotals, paymentMethod } from '../ledger';
import { churchLedger, churchReading } from './church-ledger';

export const contribution = z.object({
  id: field.id,
  teamId: field.id,
  memberId: field.id,
  memberDisplayName: z.string(),
  externalId: z.string().nullable(),
  contributionDateTimeLocal: z.string(),
  kind: entryKind,
  amount: field.total,
  hours: z.number().nullable(),
  description: z.string().nullable(),
  reference: z.string().nullable(),
  isSelfReported: field.flag,
  /** The import that held this payment, which was entered by hand. */
  confirmedByImportId: field.id.nullable(),
  activityId: field.id.nullable(),
  registrationDetailId: field.id.nullable(),
  importId: field.id.nullable(),
  ...entryOrigin,
  fundId: field.id.nullable(),
  createdById: field.id.nullable(),
  createdDateTimeLocal: z.string().nullable(),
  modifiedById: field.id.nullable(),
  modifiedDateTimeLocal: z.string().nullable(),
  version: z.int(),
});
export type Contribution = z.input<typeof contribution>;

export const listContributions = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/Contributions/Team/{teamId}/From/{fromDate}/To/{toDate}',
  summary: "A team's contributions in a period, newest first",
  input: paging.extend({
    teamId: field.id,
    fromDate: field.date,
    toDate: field.date,
    memberId: field.id.optional(),
    kind: entryKind.optional(),
    isSelfReported: field.flag.optional(),
    entryId: field.id.optional(),
    fundId: field.id.optional(),
  }),
  reply: 'page',
  output: pageOf(contribution, ledgerTotals),
});

export const contributionFields = z.object({
  memberId: field.id,
  contributionDateTimeLocal: field.date,
  kind: entryKind.optional(),
  amount: field.signedAmount,
  hours: entryHours.nullish(),
  description: field.keptDescription,
  method: paymentMethod.optional(),
  fundId: field.id.nullish(),
  isSelfReported: field.flag.optional(),
});

export const createContribution = defineCall({
  ...churchLedger,
  method: 'POST',
  path: '/api/Contributions',
  summary: 'Book a payment, refund, work or opening balance',
  input: contributionFields.extend({ teamId: field.id, description: field.description }).superRefine(checkEntry),
  output: contribution,
});

export const updateContribution = defineCall({
  ...churchLedger,
  method: 'PUT',
  path: '/api/Contributions',
  summary: 'Correct a contribution that no activity booked. A field that is left out stays as it is',
  input: contributionFields.partial().extend({ id: field.id, version: field.version }),
  output: contribution,
});

export const deleteContribution = defineCall({
  ...churchLedger,
  method: 'DELETE',
  path: '/api/Contributions/{id}',
  summary: 'Delete a contribution that no activity booked',
  input: z.object({ id: field.id, version: field.version }),
  output: noOutput,
});
