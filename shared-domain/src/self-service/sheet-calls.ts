import * as z from 'zod';
import { defineCall, field } from '../api';
import { ledgerName } from '../ledger';
import { ownScope, whose } from './own-scope';

/** `image` is a `data:` address of a picture of `payload`. */
const qrCode = z.object({ payload: z.string(), image: z.string() });

export const REFERENCE_KINDS = ['kid', 'rf', 'message'] as const;
export type ReferenceKind = (typeof REFERENCE_KINDS)[number];

const paymentSheet = z.object({
  personId: field.id,
  firstName: z.string(),
  ledger: ledgerName,
  clubId: field.id.nullable(),
  fund: z.object({ id: field.id, name: z.string() }).nullable(),
  /** The club's or the church's name. */
  recipient: z.string(),
  /** What catches up, or else the next instalment, which has a date. */
  suggested: z.object({ amount: field.total, date: z.string().nullable() }).nullable(),
  /** The amount that was asked for, or else the suggested one. */
  amount: field.total.nullable(),
  /** The nine digits. */
  reference: z.string(),
  /** What to write where only a message can be given. It names the fund too. */
  message: z.string(),
  bank: z
    .object({
      holderName: z.string(),
      number: z.string(),
      /** The number without spacing, to paste into a bank's form. */
      compactNumber: z.string(),
      /** The bank's field that `reference` belongs in. */
      referenceKind: z.enum(REFERENCE_KINDS),
      reference: z.string(),
      qr: qrCode.nullable(),
    })
    .nullable(),
  vipps: z.object({ number: z.string(), link: z.string().nullable(), qr: qrCode.nullable() }).nullable(),
  /** Monthly payments that keep the person on track, once what is due before the first of them is paid. */
  standingOrder: z.object({ amount: field.total, firstDate: z.string(), lastDate: z.string() }).nullable(),
  paymentsInThrough: z.string().nullable(),
  howToPay: z.string().nullable(),
  contact: z.string().nullable(),
  /** True on a child's own sheet, when a parent can be reached. */
  maySendToParents: z.boolean(),
});
export type PaymentSheet = z.input<typeof paymentSheet>;

const payment = z.object({
  ledger: ledgerName,
  fundId: field.id.optional().meta({ description: "One of the church's funds" }),
  amount: field.positiveAmount.optional(),
});

export const getPaymentSheet = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/PaymentSheet',
  summary: "All that it takes to pay one's club or church: the amount, the account, the reference and a QR code",
  input: payment.extend(whose.shape),
  output: paymentSheet,
});

export const sendSheetToParents = defineCall({
  ...ownScope,
  method: 'POST',
  path: '/api/Me/PaymentSheet/SendToParents',
  summary: 'As a child, ask the guardians to pay. It can be done once a day for each ledger',
  input: payment.required({ amount: true }),
  output: z.object({ names: z.array(z.string()) }),
});
