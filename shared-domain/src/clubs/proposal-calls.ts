import * as z from 'zod';
import { defineCall, field, noOutput } from '../api';
import { TARGET_STATUS } from '../ledger';
import { clubLedger } from './club-ledger';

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
  totalAcceptedAmount: field.total.nullable(),
  status: z.enum(TARGET_STATUS),
  /** The name of whoever accepted, or recorded the acceptance. */
  acceptedBy: z.string().nullable(),
  acceptedById: field.id.nullable(),
  acceptedDate: z.string().nullable(),
  acceptanceNote: z.string().nullable(),
  importId: field.id.nullable(),
  version: z.int(),
});
export type ClubProposal = z.input<typeof clubProposal>;

export const listClubProposals = defineCall({
  ...clubLedger,
  method: 'GET',
  path: '/api/ClubProposals',
  summary: "A club's proposals in a season, archived ones too",
  input: z.object({ clubId: field.id, clubSeasonId: field.id }),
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
  summary: 'Propose a target to a member',
  input: proposalFields.extend({ clubId: field.id, clubSeasonId: field.id }),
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
  input: z.object({ id: field.id, ids: field.ids.optional() }),
  asBody: 'ids',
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

export const acceptClubProposals = defineCall({
  ...clubLedger,
  api: 'share',
  method: 'POST',
  path: '/api/ClubTargets/AcceptChildTargetByAdmin',
  summary: 'Accept for a parent, or record an acceptance given on paper, which needs a note',
  input: z.object({
    proposalIds: field.ids,
    updatedAmount: field.positiveAmount.nullish(),
    note: field.text(200).nullish(),
  }),
  output: z.array(clubProposal),
});
