import * as z from 'zod';
import { defineCall, field, pageOf, paging } from '../api';
import { churchReading } from './church-ledger';
import { summedPage } from './summed-page';

export const totalTargetsRow = z.object({
  personId: field.id,
  externalId: z.string().nullable(),
  name: z.string(),
  surname: z.string(),
  age: z.int().nullable(),
  spouseId: field.id.nullable(),
  spouseDisplayName: z.string().nullable(),
  targetTypes: z.array(
    z.object({ id: field.id, targetName: z.string(), priority: z.int(), targetsAmount: field.total }),
  ),
  totalTargetsAmount: field.total,
  /** The shares of the targets that still wait to be accepted. */
  totalProposedAmount: field.total,
  /** The part of `totalTargetsAmount` that fell due before today. */
  dueAmount: field.total,
  totalContributionsAmount: field.total,
  /** The part of `totalContributionsAmount` that is payments less refunds. */
  cashAmount: field.total,
  /** Gifts to funds in which the member has no target. They are in none of the other figures. */
  otherFundsAmount: field.total,
  /** Contributions as a percentage of the targets, or 0 without a target. */
  status: z.number(),
});
export type TotalTargetsRow = z.input<typeof totalTargetsRow>;

export const getTotalTargets = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/TotalTargets/{teamId}/From/{fromDate}/To/{toDate}',
  summary:
    "Per member with a target or contribution: the targets' shares that fall due in the period, and what was given",
  input: paging.extend({ teamId: field.id, fromDate: field.date, toDate: field.date }),
  reply: 'page',
  output: pageOf(totalTargetsRow, summedPage),
});

export const givingMonth = z.object({
  /** The month's first day. */
  month: z.string(),
  target: field.total,
  cash: field.total,
  /** Work and opening balances. */
  other: field.total,
  /** Income without a member. */
  otherIncome: field.total,
});
export type GivingMonth = z.input<typeof givingMonth>;

export const getGivingByMonth = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/GivingByMonth',
  summary: "The current team's contributions and accepted targets in this month and the eleven before it",
  /** With `asOf`, the last month is that date's. */
  input: z.object({ asOf: field.date.optional() }),
  output: z.array(givingMonth),
});
