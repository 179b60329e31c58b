import * as z from 'zod';
import { defineCall, field, type Problem, pageOf, pageTotals, paging } from '../api';
import { isAnnounced } from '../ledger';
import { churchLedger } from './church-ledger';
import type { DateRange } from './date-range';
import { targetDateProblems } from './member-target-calls';

/** What a renewed target keeps when its new period is longer or shorter. */
export const RENEWAL_BASES = ['monthly', 'total'] as const;

export const renewalTerms = z.object({
  teamId: field.id,
  /** The earlier period, whose accepted targets are renewed. */
  fromDate: field.date,
  toDate: field.date,
  startDateTimeLocal: field.date,
  endDateTimeLocal: field.date,
  /** Without one, every type is renewed. */
  targetTypeId: field.id.nullish(),
  basis: z.enum(RENEWAL_BASES).optional().meta({ description: 'Which amount stays the same; `monthly` unless given' }),
});

export function renewalProblems(terms: DateRange & { toDate: string }): Problem[] {
  if (terms.startDateTimeLocal > terms.toDate) return targetDateProblems(terms);
  return [{ code: 'renewalNotLater', field: 'startDateTimeLocal', params: { date: terms.toDate } }];
}

/** The earlier targets that are not renewed, by the reason. */
const passedOver = z.object({ alreadyProposed: z.int(), memberLeft: z.int(), typeArchived: z.int() });
export type PassedOver = z.input<typeof passedOver>;

export const renewedTarget = z.object({
  memberId: field.id,
  userDisplayName: z.string(),
  targetTypeId: field.id,
  targetTypeName: z.string(),
  earlierAmount: field.total,
  proposedTargetAmount: field.total,
});

export const previewRenewal = defineCall({
  ...churchLedger,
  method: 'GET',
  path: '/api/MemberTargets/Renewal',
  summary: 'The proposals that renewing would make',
  input: renewalTerms.extend(paging.pick({ limit: true, offset: true }).shape),
  reply: 'page',
  output: pageOf(renewedTarget, pageTotals.extend({ sum: field.total, passedOver })),
});

export const renewMemberTargets = defineCall({
  ...churchLedger,
  method: 'POST',
  path: '/api/MemberTargets/Renewal',
  summary: "Propose an earlier period's accepted targets again for a new one. Repeating it adds nothing",
  input: renewalTerms.extend({ isAnnounced }),
  output: z.object({ created: z.int(), passedOver }),
});
