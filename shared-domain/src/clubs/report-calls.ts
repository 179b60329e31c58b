import * as z from 'zod';
import { defineCall, download, field, noOutput } from '../api';
import { clubInSeason, clubLedger, clubReading } from './club-ledger';

const onDate = clubInSeason.extend({ asOf: field.date.optional() });

export const memberStatus = z.object({
  personId: field.id,
  externalId: z.string().nullable(),
  name: z.string(),
  age: z.int().nullable(),
  spouseId: field.id.nullable(),
  /** The spouse's name, when the two form a household in this club. */
  householdWithId: field.id.nullable(),
  householdWith: z.string().nullable(),
  targetAmount: field.total,
  transactionAmount: field.total,
  /** The part of `transactionAmount` that came from the season before. */
  carriedInAmount: field.total,
  householdTargetAmount: field.total,
  householdTransactionAmount: field.total,
  /** What the household should have paid by now. */
  dueAmount: field.total,
  status: z.number(),
  isOnTrack: z.boolean(),
  previousMonthOnTrack: z.boolean().nullable(),
  isCountedInAksjon: z.boolean(),
  isExcluded: z.boolean(),
  isCurrentMember: z.boolean(),
});
export type MemberStatus = z.input<typeof memberStatus>;

export const getMemberStatusReport = defineCall({
  ...clubReading,
  api: 'share',
  method: 'GET',
  path: '/api/ClubReports/MemberStatusReport',
  summary: "Each member's target, payments and status",
  input: onDate,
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
  totalCarriedIn: field.total,
  totalDue: field.total,
});

export const getClubStatus = defineCall({
  ...clubReading,
  api: 'share',
  method: 'GET',
  path: '/api/ClubReports/ClubStatus',
  summary: "A club's status and its share of members on track",
  input: onDate,
  output: clubStatus,
});

const runningTotal = z.array(z.object({ date: z.string(), amount: field.total }));

export const getClubProgress = defineCall({
  ...clubReading,
  api: 'share',
  method: 'GET',
  path: '/api/ClubReports/Progress',
  summary: "Running totals of what is paid and due through a season, for a club or one person's household",
  input: onDate.extend({ personId: field.id.optional() }),
  output: z.object({ paid: runningTotal, due: runningTotal }),
});

export const clubOverview = clubStatus.extend({
  clubId: field.id,
  clubName: z.string(),
  pendingProposals: z.int(),
  isClosed: z.boolean(),
});
export type ClubOverview = z.input<typeof clubOverview>;

export const getClubsOverview = defineCall({
  ...clubReading,
  method: 'GET',
  path: '/api/ClubReports/Overview',
  summary: 'The status of each club in the current team, today or on another date',
  input: z.object({ clubSeasonId: field.id, asOf: field.date.optional() }),
  output: z.array(clubOverview),
});

export const seasonOfMember = z.object({
  clubSeasonId: field.id,
  seasonName: z.string(),
  /** The household's. The amounts are the person's own. */
  status: z.number(),
  targetAmount: field.total,
  transactionAmount: field.total,
  carriedInAmount: field.total,
  carriedOutAmount: field.total,
});
export type SeasonOfMember = z.input<typeof seasonOfMember>;

export const getMemberHistory = defineCall({
  ...clubReading,
  api: 'share',
  method: 'GET',
  path: '/api/ClubReports/MemberHistory',
  summary: "One member's figures in a club, season by season",
  input: z.object({ clubId: field.id, personId: field.id }),
  output: z.array(seasonOfMember),
});

export const setMemberExclusion = defineCall({
  ...clubLedger,
  method: 'PUT',
  path: '/api/ClubMembersStatus/Exclusion',
  summary: "Leave a member out of the club's scores for a season, or count them again. Their money stays",
  input: clubInSeason.extend({ personId: field.id, isExcluded: z.boolean() }),
  output: noOutput,
});

export const downloadClubReport = defineCall({
  ...clubReading,
  method: 'POST',
  path: '/api/ClubReports',
  summary: "A club's status as club_report.xlsx. `clubSeason` is the season or its id",
  input: z.object({
    clubId: field.id,
    clubSeason: z.union([field.id, z.object({ id: field.id })]),
    culture: field.text(20).nullish(),
    asOf: field.date.optional(),
  }),
  reply: 'file',
  output: download,
});
