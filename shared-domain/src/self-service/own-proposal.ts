import * as z from 'zod';
import { because, field } from '../api';
import { ledgerName, shownDeclaration } from '../ledger';

/** A club proposal or a church target that is not accepted yet. */
export const ownProposal = z.object({
  ledger: ledgerName,
  id: field.id,
  version: z.int(),
  personId: field.id,
  name: z.string(),
  /** The club's or the church's name. */
  recipient: z.string(),
  from: z.string(),
  to: z.string(),
  description: z.string().nullable(),
  /** HTML, as the declaration of a church target is. */
  purpose: z.string().nullable(),
  declaration: z.string(),
  proposedAmount: field.total,
  /** The most that can be accepted. A child may have lowered it. */
  amount: field.total,
  /** How many months it falls due in. */
  months: z.int(),
  /** The accepted target that this one would replace. */
  replacesAmount: field.total.nullable(),
  /** What the caller can do with it. `ask` is a child's acceptance, and `approve` the parent's answer. */
  step: z.enum(['accept', 'ask', 'approve', 'awaitsParent', 'needsBirthDate']),
  /** True for a child with no guardian who could approve it, so that only an administrator can. */
  lacksGuardian: z.boolean(),
  contact: z.string().nullable(),
});
export type OwnProposal = z.input<typeof ownProposal>;

/** What a member or a guardian fills in, with the version and the declaration that they read. */
export const ownAcceptance = z.object({
  updatedAmount: field.positiveAmount.optional(),
  isDeclarationConfirmed: z
    .boolean()
    .refine((isConfirmed) => isConfirmed, because('declarationNeeded'))
    .meta({ examples: [true] }),
  version: field.version,
  shownDeclaration,
});
