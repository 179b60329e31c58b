import * as z from 'zod';
import { defineCall, field, noInput } from '../api';
import { churchLedger } from '../church/church-ledger';
import { clubLedger } from '../clubs/club-ledger';

const paymentInstructions = z.object({
  howToPay: z.string(),
  contact: z.string(),
  purpose: z.string().optional(),
  version: z.int().optional(),
});
export type PaymentInstructions = z.input<typeof paymentInstructions>;

export const paymentInstructionFields = z.object({
  howToPay: field.text(1000),
  contact: field.text(200),
  /** What the money is for. Left out, it stays as it is. */
  purpose: field.text(500).optional(),
  version: field.version,
});

export const getClubPaymentInstructions = defineCall({
  ...clubLedger,
  method: 'GET',
  path: '/api/PaymentInstructions/Club/{clubId}',
  summary: "What a club's members are told about how to pay, and whom to contact",
  input: z.object({ clubId: field.id }),
  output: paymentInstructions,
});

export const saveClubPaymentInstructions = defineCall({
  ...clubLedger,
  method: 'PUT',
  path: '/api/PaymentInstructions/Club/{clubId}',
  summary: "Change what a club's members are told about how to pay, and whom to contact",
  input: paymentInstructionFields.extend({ clubId: field.id }),
  output: paymentInstructions,
});

export const getChurchPaymentInstructions = defineCall({
  ...churchLedger,
  method: 'GET',
  path: '/api/PaymentInstructions/Church',
  summary: "What the current team's members are told about how to give to the church, and whom to contact",
  input: noInput,
  output: paymentInstructions,
});

export const saveChurchPaymentInstructions = defineCall({
  ...churchLedger,
  method: 'PUT',
  path: '/api/PaymentInstructions/Church',
  summary: "Change what the current team's members are told about how to give to the church, and whom to contact",
  input: paymentInstructionFields,
  output: paymentInstructions,
});
