import * as z from 'zod';
import { defineCall, field, noOutput, type Problem } from '../api';
import { shownAmount } from '../ledger';
import { clubFamily, clubInSeason, clubLedger, clubReading } from './club-ledger';
import { transitionSetting } from './settings-calls';

/** Each code has its text among the problems. */
const problemCode = z.string() as unknown as z.ZodType<Problem['code'], Problem['code']>;

export const householdSummary = z.object({
  /** The lower of the spouses' ids. */
  personId: field.id,
  name: z.string(),
  displayName: z.string(),
  age: z.int().nullable(),
  spouseId: field.id.nullable(),
  spouseFirstName: z.string().nullable(),
  totalTargetAmount: field.total,
  /** With what was carried in. */
  totalTransactionsSum: field.total,
  status: z.number(),
  /** The settings that the transfer was made with, else the override, else the club's. */
  setting: transitionSetting,
  availableForTransfer: field.total,
  isTransitionDone: z.boolean(),
  transferredAmount: field.total,
});
export type HouseholdSummary = z.input<typeof householdSummary>;

export const getSeasonSummary = defineCall({
  ...clubReading,
  method: 'GET',
  path: '/api/ClubMembersStatus',
  summary: "A club's season summary, one row per household",
  input: clubInSeason,
  output: z.array(householdSummary),
});

export const transitionState = z.object({
  /** Why transfers are not open. Empty when they are. */
  missing: z.array(
    z.object({ code: problemCode, params: z.record(z.string(), z.union([z.string(), z.number()])).optional() }),
  ),
  nextSeasonName: z.string().nullable(),
  closedDate: z.string().nullable(),
});
export type TransitionState = z.input<typeof transitionState>;

export const getTransitionState = defineCall({
  ...clubReading,
  method: 'GET',
  path: '/api/ClubTransitions/State',
  summary: "Whether a club's transfers are open, what is missing, and whether its season is closed",
  input: clubInSeason,
  output: transitionState,
});

const ofHousehold = clubInSeason.extend({ personId: field.id });

export const transferToNextSeason = defineCall({
  ...clubFamily,
  method: 'POST',
  path: '/api/ClubTransitions',
  summary: "Carry an amount into the next season for a person's household, once",
  input: ofHousehold.extend({ amount: field.amount, shownAvailable: shownAmount }),
  output: ofHousehold.extend({ id: field.id, amount: field.total, nextClubSeasonId: field.id }),
});

export const undoTransfer = defineCall({
  ...clubLedger,
  method: 'DELETE',
  path: '/api/ClubTransitions',
  summary: "Undo the transfer of a person's household",
  input: ofHousehold.extend({ shownTransferred: shownAmount }),
  output: noOutput,
});

export const getClosingPreview = defineCall({
  ...clubLedger,
  method: 'GET',
  path: '/api/ClubSeasonClosings/Preview',
  summary: "What is still open in a club's season, and what closing it could carry",
  input: clubInSeason,
  output: z.object({ open: z.array(z.object({ code: problemCode, count: z.int() })), available: field.total }),
});

export const closeSeason = defineCall({
  ...clubLedger,
  method: 'POST',
  path: '/api/ClubSeasonClosings',
  summary: "Settle everyone who is pending, freeze the club's figures and lock its season",
  input: clubInSeason.extend({ carry: z.enum(['available', 'nothing']), shownAvailable: shownAmount }),
  output: z.object({ id: field.id, carried: field.total }),
});

export const reopenSeason = defineCall({
  ...clubLedger,
  access: ['team.oversee'],
  method: 'POST',
  path: '/api/ClubSeasonClosings/Reopen',
  summary: "Reopen a club's season, and take back what closing it carried",
  input: clubInSeason.extend({ reason: field.text(200).min(1) }),
  output: noOutput,
});
