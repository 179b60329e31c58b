import { awaitsAcceptance, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Money, toAmount } from '@ajour/shared-domain/money';
import type { Selectable, Updateable } from 'kysely';
import type { Context } from '../calls/context';
import { conflict, invalid, problemTexts } from '../calls/refusal';
import type { TargetColumns } from './tables';

type Target = Selectable<TargetColumns>;

export const AUDITED_TARGET_COLUMNS = [
  'personId',
  'description',
  'proposedAmount',
  'status',
  'acceptedAmount',
  'acceptanceNote',
] as const;

export function assertPending(targets: readonly Target[]): void {
  if (targets.some(({ status }) => status !== TARGET_STATUS.Pending)) throw conflict({ code: 'onlyPending' });
}

interface Acceptance {
  updatedAmount?: Money | null | undefined;
  note?: string | null | undefined;
  /** The target type's own text, if it has one. */
  declaration?: string | null | undefined;
}

/** The changes by which an administrator accepts for a parent, or records an acceptance given on paper. */
export function acceptanceByAdministrator(
  ctx: Context,
  target: Target,
  { updatedAmount, note, declaration }: Acceptance,
): Updateable<TargetColumns> {
  if (!awaitsAcceptance(target.status)) throw conflict({ code: 'alreadyAccepted' });
  if (target.status === TARGET_STATUS.Pending && !note) throw invalid({ code: 'noteNeeded', field: 'note' });

  // A child may have lowered the amount already, and it never goes up again.
  const offered = target.acceptedAmount ?? target.proposedAmount;
  if (updatedAmount && updatedAmount > offered) {
    throw invalid({ code: 'aboveProposed', field: 'updatedAmount', params: { max: toAmount(offered) } });
  }
  return {
    status: TARGET_STATUS.Confirmed,
    acceptedAmount: updatedAmount ?? offered,
    acceptedById: ctx.actor.personId,
    acceptedAt: ctx.now.toISOString(),
    acceptanceNote: note || null,
    declaration: target.declaration ?? declaration ?? problemTexts(ctx.caller.locale)('defaultDeclaration'),
  };
}
