import * as z from 'zod';
import { defineCall, field, noOutput, pageOf, pageTotals, paging } from '../api';
import { SUGGESTION_REASONS } from '../imports';
import { ledgerName, MAX_SHARES, namedShare, share } from '../ledger';
import { RECONCILED_PARTS } from './account-calls';
import { TREASURY } from './paths';
import { byId, treasury, treasuryReading } from './treasury';

export const LINE_STATES = ['booked', 'setAside', 'waiting'] as const;
export type LineState = (typeof LINE_STATES)[number];

const BOOKED_REASONS = [
  'reference',
  'rule',
  'number',
  'relative',
  'purpose',
  'payer',
  'instalment',
  'refund',
  'byUser',
  'checkout',
  'givingPage',
] as const;
const SET_ASIDE_REASONS = [
  'outgoing',
  'fee',
  'payout',
  'deposit',
  'leftOut',
  'bookedBefore',
  'lumpSum',
  'dismissed',
] as const;
export const WAITING_REASONS = [
  'noMatch',
  'weakMatch',
  'namesakes',
  'twoSigns',
  'severalNamed',
  'payerOrChild',
  'whichLedger',
  'notServed',
  'badReference',
  'rulesDisagree',
  'maybeDuplicate',
  'unknownStatus',
  'unknownType',
  'comesBack',
  'reversal',
  'locked',
  'monthClosed',
  'entryChanged',
  'partlyBooked',
  'reopened',
  'paidOutside',
  'notAsAgreed',
  'foreignBalance',
  'payeeErased',
  'payeeMoved',
  'giverMayBeMember',
  'originUnclear',
  'disputed',
  'disputeWon',
  'cameLate',
] as const;
export type WaitingReason = (typeof WAITING_REASONS)[number];

/** Why a line is in its state. */
export const LINE_REASONS = [...BOOKED_REASONS, ...SET_ASIDE_REASONS, ...WAITING_REASONS] as const;
export type LineReason = (typeof LINE_REASONS)[number];

const lineFacts = z.object({
  id: field.id,
  date: z.string(),
  amount: field.total,
  payer: z.string().nullable(),
  text: z.string().nullable(),
});

export const bankLine = lineFacts.extend({
  /** Null for a statement that was imported without an account. */
  accountId: field.id.nullable(),
  accountName: z.string().nullable(),
  /** The first file that held the line, and the line's number there. */
  importId: field.id,
  line: z.int(),
  fileName: z.string(),
  payerAccount: z.string().nullable(),
  reference: z.string().nullable(),
  bankId: z.string().nullable(),
  time: z.string().nullable(),
  balance: field.total.nullable(),
  fee: field.total.nullable(),
  state: z.enum(LINE_STATES),
  reason: z.enum(LINE_REASONS),
  /** The reason, as a sentence in the caller's language. */
  why: z.string(),
  note: z.string().nullable(),
  /** In the ledgers that the caller sees. A hand entry is one that the line confirmed. */
  bookings: z.array(namedShare.extend({ isHandEntry: z.boolean() })),
  /** The part that no booking holds. */
  rest: field.total,
  /** The rule that booked the line, or that was made from it. */
  ruleId: field.id.nullable(),
  /** The earlier line that this one may repeat, if the caller may see it. */
  twin: lineFacts.extend({ fileName: z.string() }).nullable(),
  version: z.int(),
});
export type BankLine = z.input<typeof bankLine>;

export const PROPOSAL_REASONS = [...SUGGESTION_REASONS, 'routed', 'split', 'refund'] as const;
export type ProposalReason = (typeof PROPOSAL_REASONS)[number];

/** One way to book a waiting line. */
export const proposedBooking = z.object({
  reason: z.enum(PROPOSAL_REASONS),
  /** The amount is what the person has pledged to pay each time. */
  isInstalment: z.boolean(),
  /** It is the only likely reading of the line, so it is offered for accepting together with others. */
  isConfident: z.boolean(),
  shares: z.array(namedShare),
});
export type ProposedBooking = z.input<typeof proposedBooking>;

export const openLine = bankLine.extend({
  /** The likeliest first. */
  suggestions: z.array(proposedBooking),
  /** The counted batches whose deposit this line could be. */
  batches: z.array(z.object({ id: field.id, name: z.string(), date: z.string() })),
  /** Where its shares can go. */
  servesChurch: z.boolean(),
  clubIds: z.array(field.id),
});
export type OpenLine = z.input<typeof openLine>;

const lineTotals = pageTotals.extend({ sum: field.total });

export const listBankLines = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/BankLines',
  summary: "An account's lines, oldest first. Without an account, all that the caller may open",
  input: paging.extend({
    accountId: field.id.optional(),
    fromDate: field.date.optional(),
    toDate: field.date.optional(),
    state: z.enum(LINE_STATES).optional(),
    /** The lines behind one figure of the reconciliation. */
    part: z.enum(RECONCILED_PARTS).optional(),
    clubId: field.id.optional(),
    ruleId: field.id.optional(),
  }),
  reply: 'page',
  output: pageOf(bankLine, lineTotals),
});

export const QUEUE_PAGE = 200;

export const listWaitingLines = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/BankLines/Waiting',
  summary: 'The queue: the waiting lines that the caller may open, with suggestions. The sum is of what waits',
  input: paging.extend({ accountId: field.id.optional(), limit: z.int().min(1).max(QUEUE_PAGE).optional() }),
  reply: 'page',
  output: pageOf(openLine, lineTotals),
});

export const getBankLine = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/BankLines/{id}',
  summary: 'One line, with suggestions',
  input: byId,
  output: openLine.extend({ teamId: field.id }),
});

const changedLine = byId.extend({ version: field.version });
const booking = changedLine.extend({ shares: z.array(share).max(MAX_SHARES) });

export const bookBankLine = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/BankLines/{id}/Book',
  summary: "Replace a line's bookings. What the shares leave over waits, so no shares puts the line back in the queue",
  input: booking.extend({
    /** Makes a rule of it, in place of the rule that booked the line. */
    remember: z.boolean().optional(),
    /** Books a share although the same payment was entered by hand, which it would otherwise confirm. */
    bookAnyway: z.boolean().optional(),
  }),
  output: bankLine,
});

export const bookBankLines = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/BankLines/Book',
  summary: 'Book several lines, all or none',
  input: z.object({ lines: z.array(booking).min(1).max(QUEUE_PAGE), remember: z.boolean().optional() }),
  output: noOutput,
});

export const setBankLineAside = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/BankLines/{id}/SetAside',
  summary: 'Set a line aside, in place of its bookings',
  input: changedLine.extend({
    note: field.text(200).nullish(),
    /** The counted batch whose deposit the line is. */
    countedBatchId: field.id.optional(),
    /** Sets aside only what the bookings leave over. */
    keepBookings: z.boolean().optional(),
  }),
  output: bankLine,
});

export const answerMaybeDuplicate = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/BankLines/{id}/Duplicate',
  summary: 'Say whether a line is the same as its twin. One that is not is then booked like any new line',
  input: changedLine.extend({ isSame: z.boolean() }),
  output: noOutput,
});

export const listResemblingEntries = defineCall({
  ...treasury,
  modules: ['mfe-clubs', 'mfe-member-targets', TREASURY],
  method: 'GET',
  path: '/api/BankLines/Resembling',
  summary: "The dates of a ledger's entries from the bank that a hand entry would repeat",
  input: z.object({
    ledger: ledgerName,
    clubId: field.id.optional(),
    personId: field.id,
    date: field.date,
    amount: field.signedAmount,
  }),
  output: z.array(z.string()),
});
