import * as z from 'zod';
import { defineCall, field, pageOf, pageTotals, paging } from '../api';
import { ENTRY_KINDS, ledgerName, paymentMethod } from '../ledger';
import { ADMINISTRATION } from './paths';

const reading = { api: 'admin', access: ['people.read'], modules: [ADMINISTRATION], method: 'GET' } as const;

/** A club's season, or the church targets that run together. The amounts are shared with a spouse who is named. */
const period = z.object({
  ledger: ledgerName,
  clubId: field.id.nullable(),
  clubName: z.string().nullable(),
  seasonName: z.string().nullable(),
  from: z.string(),
  to: z.string(),
  targets: z.array(z.object({ id: field.id, name: z.string(), amount: field.total })),
  target: field.total,
  paid: field.total,
  due: field.total,
  overdue: field.total,
  /** The part of their own `paid` that came from the season before. */
  carriedIn: field.total,
  /** `paid` and `due` as percentages of the target. */
  status: z.number(),
  dueStatus: z.number(),
  spouseId: field.id.nullable(),
  spouseName: z.string().nullable(),
});

const personMoney = z.object({
  personId: field.id,
  /** Their own team, or else the former one in whose books the caller sees them. */
  teamId: field.id.nullable(),
  displayName: z.string(),
  /** Whether the caller administers them, and so may ask for their details. */
  isAdministered: z.boolean(),
  hasMovedOn: z.boolean(),
  /** The ledgers that the caller sees, with the person's cash in each during this calendar year. */
  ledgers: z.array(z.object({ ledger: ledgerName, cashThisYear: field.total })),
  /** The running and coming ones. */
  periods: z.array(period),
  /** Proposed, and not accepted yet. */
  proposals: z.array(z.object({ ledger: ledgerName, id: field.id, name: z.string(), proposedAmount: field.total })),
});
export type PersonMoney = z.input<typeof personMoney>;

export const getPersonMoney = defineCall({
  ...reading,
  path: '/api/Members/{personId}/Money',
  summary: "A person's targets and progress, in each ledger that the caller sees",
  input: z.object({ personId: field.id }),
  output: personMoney,
});

export const timelineEvent = z.object({
  /** `work` is an entry with a value, and `hours` are those of an activity whose entry is not shown. */
  kind: z.enum([...ENTRY_KINDS, 'hours', 'message']),
  /** Unique within its kind and ledger. */
  id: field.id,
  teamId: field.id,
  date: z.string(),
  text: z.string().nullable(),
  ledger: ledgerName.nullable(),
  clubName: z.string().nullable(),
  amount: field.total.nullable(),
  currency: z.string(),
  method: paymentMethod.nullable(),
  minutes: z.int().nullable(),
  mark: z.enum(['awaitsApproval', 'selfReported']).nullable(),
  /** The page of its bank line, activity or message, if the caller may open that. */
  path: z.string().nullable(),
});
export type PersonEvent = z.input<typeof timelineEvent>;

export const getPersonTimeline = defineCall({
  ...reading,
  path: '/api/Members/{personId}/Timeline',
  summary: "A person's payments, hours and messages, the latest first, as far as the caller may see them",
  reply: 'page',
  input: paging.pick({ limit: true, offset: true }).extend({ personId: field.id }),
  output: pageOf(timelineEvent, pageTotals),
});
