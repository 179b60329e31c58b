import * as z from 'zod';
import { because, defineCall, field, noInput, noOutput } from '../api';
import { byId, treasury, treasuryReading } from './treasury';

export const ACCOUNT_KINDS = ['bank', 'vipps', 'cash', 'stripe'] as const;
export type AccountKind = (typeof ACCOUNT_KINDS)[number];

/** An account's or a department's number in the bookkeeper's system. */
export const bookkeepingNumber = field
  .text(20)
  .refine((value) => /^([\p{L}\d][\p{L}\d.-]*)?$/u.test(value), because('notABookkeepingNumber'))
  .meta({ examples: ['1920'] });

export const bankAccount = z.object({
  id: field.id,
  teamId: field.id,
  name: z.string(),
  kind: z.enum(ACCOUNT_KINDS),
  number: z.string().nullable(),
  bookkeepingAccount: z.string().nullable(),
  servesChurch: field.flag,
  clubIds: z.array(field.id),
  isShownToMembers: field.flag,
  holderName: z.string().nullable(),
  hasKidAgreement: field.flag,
  hasVippsDonations: field.flag,
  version: z.int(),
});
export type BankAccount = z.input<typeof bankAccount>;

export const accountOverview = bankAccount.extend({
  /** How many of its lines wait. */
  waiting: z.int(),
  lastLineDate: z.string().nullable(),
  /** Whether it has a number that passes its check. Without one, members are not shown it. */
  isPayable: z.boolean(),
});
export type AccountOverview = z.input<typeof accountOverview>;

export const accountFields = z.object({
  name: field.name,
  kind: z.enum(ACCOUNT_KINDS),
  number: field.text(50).nullish(),
  bookkeepingAccount: bookkeepingNumber.nullish(),
  servesChurch: field.flag,
  clubIds: z.array(field.id).max(1000),
  /** Puts a bank or Vipps account on the payment sheet of the ledgers that it serves. Its number must then pass its check. */
  isShownToMembers: field.flag.optional(),
  /** Without one, members see the club's or the church's name. */
  holderName: field.text(70).nullish(),
  hasKidAgreement: field.flag.optional(),
  hasVippsDonations: field.flag.optional(),
});

export const listBankAccounts = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/BankAccounts',
  summary: "The current team's accounts that the caller may open",
  input: noInput,
  output: z.array(accountOverview),
});

export const createBankAccount = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/BankAccounts',
  summary: 'Add an account, and say which ledgers it serves',
  input: accountFields.partial({ servesChurch: true, clubIds: true }),
  output: bankAccount,
});

export const updateBankAccount = defineCall({
  ...treasury,
  method: 'PUT',
  path: '/api/BankAccounts',
  summary: 'Change an account. A field that is left out stays as it is',
  input: accountFields.partial().extend({ id: field.id, version: field.version }),
  output: bankAccount,
});

export const deleteBankAccount = defineCall({
  ...treasury,
  method: 'DELETE',
  path: '/api/BankAccounts/{id}',
  summary: 'Delete an account that has no lines, with its rules',
  input: byId,
  output: noOutput,
});

/** Where a line's money can be. The five always add up to the bank's sum. */
export const RECONCILED_PARTS = ['church', 'clubs', 'other', 'setAside', 'waiting'] as const;
export type ReconciledPart = (typeof RECONCILED_PARTS)[number];

export const reconciliation = z.object({
  /** The signed sum of the account's lines. */
  total: field.total,
  church: field.total,
  clubs: field.total,
  other: field.total,
  setAside: field.total,
  waiting: field.total,
  moneyIn: field.total,
  moneyOut: field.total,
  /** The five parts of `moneyIn` alone, which a picture can show since none is offset by outgoing money. */
  incoming: z.record(z.enum(RECONCILED_PARTS), field.total),
  byClub: z.array(z.object({ clubId: field.id, name: z.string(), amount: field.total })),
  /** The bank's own balances around the period, where its files give them. */
  balances: z.object({ opening: field.total, closing: field.total }).nullable(),
  /** Stretches that no file covers. `difference` is what the bank's balances say is missing, where they are known. */
  gaps: z.array(z.object({ from: z.string(), to: z.string(), difference: field.total.nullable() })),
  /** Payouts from a payment provider that its payments and fees do not explain. */
  unexplainedPayouts: z.array(
    z.object({ lineId: field.id, date: z.string(), amount: field.total, difference: field.total }),
  ),
});
export type Reconciliation = z.input<typeof reconciliation>;

export const getReconciliation = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/BankAccounts/{id}/Reconciliation',
  summary: "Where the money on an account's lines is, for a period",
  input: byId.extend({ fromDate: field.date.optional(), toDate: field.date.optional() }),
  output: reconciliation,
});

export const listServableLedgers = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/BankAccounts/Ledgers',
  summary: "The current team's ledgers and funds that the caller can book into",
  input: noInput,
  output: z.object({
    hasChurch: z.boolean(),
    clubs: z.array(z.object({ id: field.id, name: z.string(), isArchived: field.flag })),
    funds: z.array(z.object({ id: field.id, name: z.string(), isArchived: field.flag })),
  }),
});
export type ServableLedgers = z.input<typeof listServableLedgers.output>;
