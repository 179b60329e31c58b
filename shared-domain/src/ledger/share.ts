import * as z from 'zod';
import { because, field } from '../api';
import { ledgerName } from './names';

export const MAX_SHARES = 20;

/** A part of a payment, and where it goes. One without a person is other income. */
export const share = z.object({
  personId: field.id.nullish(),
  ledger: ledgerName,
  /** In the club ledger, the person's own club unless another is given. */
  clubId: field.id.nullish(),
  fundId: field.id.nullish(),
  /** It takes the sign of its line, so a refund may be given with either. */
  amount: field.signedAmount.refine((amount) => amount !== 0, because('zeroShare')),
  /** Who other income came from. */
  giver: field.text(100).nullish(),
});
export type ShareInput = z.input<typeof share>;

export const namedShare = z.object({
  personId: field.id.nullable(),
  ledger: ledgerName,
  clubId: field.id.nullable(),
  fundId: field.id.nullable(),
  amount: field.total,
  giver: z.string().nullable(),
  displayName: z.string().nullable(),
  externalId: z.string().nullable(),
  clubName: z.string().nullable(),
  fundName: z.string().nullable(),
});
export type NamedShare = z.input<typeof namedShare>;

/** What one ledger holds of something, such as an import. */
export const ledgerSum = z.object({
  ledger: ledgerName,
  clubName: z.string().nullable(),
  count: z.int(),
  amount: field.total,
});
