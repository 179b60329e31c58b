import * as z from 'zod';
import { defineCall, field } from '../api';
import { shownDeclaration, shownVersions } from '../ledger';
import { clubFamily, clubLedger } from './club-ledger';
import { clubProposal } from './proposal-calls';

const ofProposals = { method: 'POST', output: z.array(clubProposal) } as const;
const acceptance = z.object({ proposalIds: field.ids, updatedAmount: field.positiveAmount.nullish() });

export const acceptClubProposals = defineCall({
  ...clubLedger,
  ...ofProposals,
  api: 'share',
  path: '/api/ClubTargets/AcceptChildTargetByAdmin',
  summary: 'Accept for a parent, or record an acceptance given on paper, which needs a note',
  input: acceptance.extend({ note: field.text(200).nullish(), versions: shownVersions }),
});

export const acceptOwnClubProposal = defineCall({
  ...clubFamily,
  access: ['self.manage'],
  method: 'POST',
  path: '/api/ClubTargets/Accept',
  summary: "Accept one's own proposal or one's child's. A child's own acceptance awaits a parent",
  input: z.object({
    proposalId: field.id,
    updatedAmount: field.positiveAmount.nullish(),
    isDeclarationConfirmed: z.boolean(),
    version: field.version,
    shownDeclaration,
  }),
  output: clubProposal,
});

export const declineClubProposals = defineCall({
  ...clubFamily,
  ...ofProposals,
  path: '/api/ClubTargets/Decline',
  summary: "Decline as a guardian, or withdraw as an administrator, a child's acceptance. It is then pending again",
  input: z.object({ proposalIds: field.ids, versions: shownVersions }),
});
