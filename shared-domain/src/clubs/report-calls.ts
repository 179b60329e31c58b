import * as z from 'zod';
import { defineCall, field } from '../api';
import { clubLedger } from './club-ledger';

const clubInSeason = z.object({ clubId: field.id, clubSeasonId: field.id, asOf: field.date.optional() });

export const memberStatus = z.object({
  personId: field.id,
  externalId: z.string().nullable(),
  name: z.string(),
  age: z.int().nullable(),
  spouseId: field.id.nullable(),
  /** The spouse's name, when the two form a household in this club. */
  householdWith: z.string().nullable(),
  targetAmount: field.total,
  transactionAmount: field.total,
  householdTargetAmount: field.total,
  householdTransactionAmount: field.total,
  /** What the household should have paid by now. */
  dueAmount: field.total,
  status: z.number(),
  isOnTrack: z.boolean(),
  previousMonthOnTrack: z.boolean().nullable(),
  isCountedInAksjon: z.boolean(),
  isCurrentMember: z.boolean(),
});
export type MemberStatus = z.input<typeof memberStatus>;

export const getMemberStatusReport = defineCall({
  ...clubLedger,
  api: 'share',
  method: 'GET',
  path: '/api/ClubReports/MemberStatusReport',
  summary: "Each member's target, payments and status",
  input: clubInSeason,
  output: z.array(memberStatus),
});

export const clubStatus = z.object({
  status: z.number().nullable(),
  onTrackShare: z.number().nullable(),
  counted: z.int(),
  onTrack: z.int(),
  members: z.int(),
  totalTarget: field.total,
  totalPaid: field.total,
  totalDue: field.total,
});
export type ClubStatus = z.input<typeof clubStatus>;

export const getClubStatus = defineCall({
  ...clubLedger,
  api: 'share',
  method: 'GET',
  path: '/api/ClubReports/ClubStatus',
  summary: "A club's status and its share of members on track",
  input: clubInSeason,
  output: clubStatus,
});

const runningTotal = z.array(z.object({ date: z.string(), amount: field.total }));

export const getClubProgress = defineCall({
  ...clubLedger,
  api: 'share',
  method: 'GET',
  path: '/api/ClubReports/Progress',
  summary: "Running totals of what is paid and due through a club's season",
  input: clubInSeason,
  output: z.object({ paid: runningTotal, due: runningTotal }),
});

export const clubOverview = clubStatus.extend({ clubId: field.id, clubName: z.string(), pendingProposals: z.int() });
export type ClubOverview = z.input<typeof clubOverview>;

export const getClubsOverview = defineCall({
  ...clubLedger,
  method: 'GET',
  path: '/api/ClubReports/Overview',
  summary: "Today's status of each club in the current team",
  input: z.object({ clubSeasonId: field.id }),
  output: z.array(clubOverview),
});
