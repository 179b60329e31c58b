import * as z from 'zod';
import { defineCall, field } from '../api';
import { ledgerName } from '../ledger';
import { ownProposal } from './own-proposal';
import { ownScope, whose } from './own-scope';

const progress = z.object({
  /** These are the household's, where spouses are in one club. */
  target: field.total,
  paid: field.total,
  due: field.total,
  status: z.number(),
  overdue: field.total,
  next: z.object({ date: z.string(), amount: field.total }).nullable(),
});
export type OwnProgress = z.input<typeof progress>;

/** A club's season, or the church targets that run together. A payment goes to these, and not to one target. */
export const ownAccount = z.object({
  ledger: ledgerName,
  recipient: z.string(),
  seasonName: z.string().nullable(),
  from: z.string(),
  to: z.string(),
  /** The person's own accepted ones. */
  targets: z.array(z.object({ id: field.id, name: z.string(), amount: field.total, purpose: z.string().nullable() })),
  /** What the money is for, in the club's or the church's own words. */
  purpose: z.string().nullable(),
  /** Null while a child's target waits for a parent. */
  progress: progress.nullable(),
  /** Null with `progress`. */
  trackRecord: z
    .object({
      /** The month ends in a row by which all that was due had been paid. */
      monthsOnTrack: z.int(),
      /** 25, 50, 75 or 100, for some weeks after that percentage of the target was passed. */
      milestone: z.int().nullable(),
    })
    .nullable(),
  household: z.object({ spouseName: z.string(), ownPaid: field.total }).nullable(),
  carriedIn: field.total,
  /** True of a club that the person has left. Nothing is due there any more. */
  hasLeft: z.boolean(),
  /** The digits that book a payment for this person and ledger. Null in a club that they have left. */
  reference: z.string().nullable(),
  /** The last day that the treasurer's imports cover. */
  paymentsInThrough: z.string().nullable(),
  howToPay: z.string().nullable(),
  contact: z.string().nullable(),
});
export type OwnAccount = z.input<typeof ownAccount>;

export const ownTransfer = z.object({
  clubId: field.id,
  clubName: z.string(),
  clubSeasonId: field.id,
  seasonName: z.string(),
  nextSeasonName: z.string(),
  isShared: z.boolean(),
  available: field.total,
  /** Null until the household has chosen. */
  transferred: field.total.nullable(),
});
export type OwnTransfer = z.input<typeof ownTransfer>;

const overview = z.object({
  personId: field.id,
  hasClub: z.boolean(),
  /** What to write on a payment, so that a statement import finds the person. */
  paymentReference: z.string(),
  accounts: z.array(ownAccount),
  proposals: z.array(ownProposal),
  transfers: z.array(ownTransfer),
});
export type OwnOverview = z.input<typeof overview>;

export const getOwnOverview = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/Overview',
  summary: 'Targets with their progress and what is due, proposals that wait, and balances to transfer',
  input: whose,
  output: overview,
});
