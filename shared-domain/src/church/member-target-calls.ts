import * as z from 'zod';
import { defineCall, field, noOutput, type Problem, pageOf, paging } from '../api';
import {
  isAnnounced,
  isWithinLongestSeason,
  LONGEST_YEARS,
  shownDeclaration,
  shownVersions,
  TARGET_STATUS,
} from '../ledger';
import { churchLedger, churchReading } from './church-ledger';
import { type DateRange, rangePeriod, startsFirst } from './date-range';
import { summedPage } from './summed-page';

export const memberTarget = z.object({
  id: field.id,
  teamId: field.id,
  memberId: field.id,
  userDisplayName: z.string(),
  externalId: z.string().nullable(),
  spouseId: field.id.nullable(),
  targetTypeId: field.id,
  targetTypeName: z.string(),
  targetPriority: z.int(),
  description: z.string().nullable(),
  startDateTimeLocal: z.string(),
  endDateTimeLocal: z.string(),
  proposedTargetAmount: field.total,
  /** What was accepted. It counts once the status is Confirmed or Active. */
  targetAmount: field.total.nullable(),
  /** Of the accepted amount, or else of the proposed one. */
  monthlyAmount: field.total,
  status: z.enum(TARGET_STATUS),
  acceptedById: field.id.nullable(),
  acceptedByName: z.string().nullable(),
  acceptedDateTimeLocal: z.string().nullable(),
  acceptanceNote: z.string().nullable(),
  createdById: field.id.nullable(),
  createdDateTimeLocal: z.string().nullable(),
  importId: field.id.nullable(),
  /** The accepted target that this one is proposed in place of. */
  replacesId: field.id.nullable(),
  version: z.int(),
});
export type MemberTarget = z.input<typeof memberTarget>;

export function targetDateProblems(range: DateRange): Problem[] {
  if (!isWithinLongestSeason(rangePeriod(range)))
    return [{ code: 'targetTooLong', field: 'endDateTimeLocal', params: { years: LONGEST_YEARS } }];
  if (startsFirst(range)) return [];
  return [
    { code: 'startAfterEnd', field: 'startDateTimeLocal' },
    { code: 'endBeforeStart', field: 'endDateTimeLocal' },
  ];
}

export const listMemberTargets = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/MemberTargets',
  summary: "A team's member targets that overlap the period",
  input: paging.extend({
    teamId: field.id,
    fromDate: field.date.optional(),
    toDate: field.date.optional(),
    targetTypeIds: field
      .text(2000)
      .regex(/^\d+(,\d+)*$/)
      .optional()
      .meta({ description: 'Only these types', examples: ['1,2'] }),
    withArchived: field.flag.optional().meta({ description: 'Also those that a replacement has taken over from' }),
  }),
  reply: 'page',
  output: pageOf(memberTarget, summedPage.extend({ usedTypeIds: z.array(field.id) })),
});

export const memberTargetFields = z.object({
  memberId: field.id,
  targetTypeId: field.id,
  startDateTimeLocal: field.date,
  endDateTimeLocal: field.date,
  proposedTargetAmount: field.amount,
  description: field.keptDescription,
});

export const createMemberTarget = defineCall({
  ...churchLedger,
  method: 'POST',
  path: '/api/MemberTargets',
  summary: 'Propose a target to a member, who must have no other of its type in its period but the one in `replacesId`',
  input: memberTargetFields.extend({
    teamId: field.id,
    description: field.description,
    replacesId: field.id.nullish(),
    isAnnounced,
  }),
  output: memberTarget,
});

export const updateMemberTarget = defineCall({
  ...churchLedger,
  method: 'PUT',
  path: '/api/MemberTargets',
  summary: 'Change a target that nobody has accepted. A field that is left out stays as it is',
  input: memberTargetFields.partial().extend({ id: field.id, version: field.version }),
  output: memberTarget,
});

export const deleteMemberTargets = defineCall({
  ...churchLedger,
  method: 'DELETE',
  path: '/api/MemberTargets',
  summary: 'Delete member targets, accepted or not, all or none',
  input: z.object({ ids: field.ids, versions: shownVersions }),
  inBody: ['versions'],
  asBody: 'ids',
  output: noOutput,
});

const consent = {
  api: 'share',
  access: ['church.manage', 'self.manage'],
  modules: ['mfe-member-targets', 'mfe-self-service'],
  method: 'POST',
  output: z.array(memberTarget),
} as const;

export const acceptMemberTargets = defineCall({
  ...consent,
  path: '/api/MemberTargets/Accept',
  summary: 'Accept as the member or a guardian, or record an acceptance as an administrator, which needs a note',
  input: z.object({
    ids: field.ids,
    updatedAmount: field.positiveAmount.nullish(),
    note: field.text(200).nullish(),
    isDeclarationConfirmed: z
      .boolean()
      .optional()
      .meta({ description: 'Where a member or guardian leaves this out, the call itself is their confirmation' }),
    version: field.version,
    versions: shownVersions,
    shownDeclaration,
  }),
});

export const withdrawMemberTargets = defineCall({
  ...consent,
  path: '/api/MemberTargets/Withdraw',
  summary: 'Decline as a guardian, or withdraw as an administrator, what a child has accepted',
  input: z.object({ ids: field.ids, versions: shownVersions }),
});
