import * as z from 'zod';
import { because, defineCall, field, noOutput } from '../api';
import { isAnnounced, shownVersions, TARGET_STATUS } from '../ledger';
import { clubInSeason, clubLedger, clubReading } from './club-ledger';

export const clubProposal = z.object({
  id: field.id,
  teamId: field.id,
  clubId: field.id,
  clubSeasonId: field.id,
  memberId: field.id,
  personId: field.id,
  name: z.string(),
  age: z.int().nullable(),
  clubTargetTypeId: field.id,
  clubTargetTypeName: z.string(),
  clubTargetPriority: z.int(),
  description: z.string().nullable(),
  totalProposedAmount: field.total,
  /** The proposed amount for adding up. It is null while a replacement waits, whose amount stands in its place. */
  standingProposedAmount: field.total.nullable(),
  totalAcceptedAmount: field.total.nullable(),
  status: z.enum(TARGET_STATUS),
  /** The name of whoever accepted, or recorded the acceptance. */
  acceptedBy: z.string().nullable(),
  acceptedById: field.id.nullable(),
  acceptedDate: z.string().nullable(),
  acceptanceNote: z.string().nullable(),
  /** The text that was confirmed, as it read then. */
  declaration: z.string().nullable(),
  replacesId: field.id.nullable(),
  importId: field.id.nullable(),
  version: z.int(),
});
export type ClubProposal = z.input<typeof clubProposal>;

export const listClubProposals = defineCall({
  ...clubReading,
  method: 'GET',
  path: '/api/ClubProposals',
  summary: "A club's proposals in a season, archived ones too",
  input: clubInSeason,
  output: z.array(clubProposal),
});

const proposalFields = z.object({
  memberId: field.id,
  clubTargetTypeId: field.id,
  totalProposedAmount: field.amount,
  description: field.description,
});

export const createClubProposal = defineCall({
  ...clubLedger,
  method: 'POST',
  path: '/api/ClubProposals',
  summary: 'Propose a target to a member, or with `replacesId` a replacement for an accepted one',
  input: proposalFields.extend({ ...clubInSeason.shape, replacesId: field.id.nullish(), isAnnounced }),
  output: clubProposal,
});

export const updateClubProposal = defineCall({
  ...clubLedger,
  method: 'PUT',
  path: '/api/ClubProposals',
  summary: 'Change a pending proposal',
  input: proposalFields.partial().extend({ id: field.id, description: field.keptDescription, version: field.version }),
  output: clubProposal,
});

/** The path names the first proposal and the body lists them all. */
const severalProposals = {
  ...clubLedger,
  path: '/api/ClubProposals/{id}',
  input: z.object({ id: field.id, ids: field.ids.optional(), versions: shownVersions }),
  asBody: 'ids',
  inBody: ['versions'],
} as const;

export const deleteClubProposals = defineCall({
  ...severalProposals,
  method: 'DELETE',
  summary: 'Delete pending proposals, all or none',
  output: noOutput,
});

export const archiveClubProposals = defineCall({
  ...severalProposals,
  method: 'PUT',
  summary: 'Archive accepted proposals, all or none',
  output: z.array(clubProposal),
});

export const proposeToMany = defineCall({
  ...clubLedger,
  method: 'POST',
  path: '/api/ClubProposals/Many',
  summary: "Propose one amount, or last season's targets, to several members or to the whole club",
  input: clubInSeason
    .extend({
      clubTargetTypeId: field.id,
      /** With none named, every member. */
      memberIds: z.array(field.id).max(5000).nullish(),
      basis: z.enum(['lastSeason', 'amount']),
      totalProposedAmount: field.amount.nullish(),
      description: field.description,
      isAnnounced,
    })
    .refine(
      ({ basis, totalProposedAmount }) => basis !== 'amount' || typeof totalProposedAmount === 'number',
      because('required', 'totalProposedAmount'),
    ),
  output: z.object({ created: z.int(), alreadyProposed: z.int(), withoutEarlierTarget: z.int(), settled: z.int() }),
});
