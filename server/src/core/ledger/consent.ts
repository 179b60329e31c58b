import type { Permission } from '@ajour/shared-domain/access';
import { awaitsAcceptance, LEDGER_PERMISSION, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Money, toAmount } from '@ajour/shared-domain/money';
import { ADULT_AGE } from '@ajour/shared-domain/people';
import type { Selectable, Updateable } from 'kysely';
import { sendNotice } from '#core/notify';
import type { Context, Team } from '#platform/calls';
import { conflict, forbidden, invalid, problemTexts } from '#platform/refusals';
import { type Relationship, relationshipTo } from './relationship';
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

/** A club proposal or a member target. Its own columns tell which ledger it is in. */
type LedgerTarget = Target & ({ clubId: number } | { targetTypeId: number });
type Changes = Updateable<TargetColumns>;

type AcceptedColumns = Pick<Target, 'status' | 'proposedAmount'> & Omit<Changes, 'id' | 'teamId' | 'personId'>;

export interface Acceptance {
  updatedAmount?: Money | null | undefined;
  /** How an acceptance that an administrator records was given. */
  note?: string | null | undefined;
  /** The target type's own text, if it has one. */
  declaration?: string | null | undefined;
  /** Needed from the member and from a guardian. */
  isDeclarationConfirmed?: boolean | null | undefined;
  /** The text that they read, where the call says. */
  shownDeclaration?: string | undefined;
}

/** What is confirmed: the target type's own text, or else the default one in the caller's language. */
export function declarationText(ctx: Context, ofType: string | null | undefined): string {
  return ofType || problemTexts(ctx.caller.locale)('defaultDeclaration');
}

const permissionOf = (target: LedgerTarget): Permission => LEDGER_PERMISSION['clubId' in target ? 'club' : 'church'];

function relationshipOf(ctx: Context, team: Team, target: LedgerTarget): Promise<Relationship> {
  return relationshipTo(ctx, team, permissionOf(target), target.personId);
}

function accepted(
  ctx: Context,
  target: Pick<Target, 'proposedAmount' | 'acceptedAmount'>,
  { updatedAmount, note, declaration }: Acceptance,
): Changes {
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
    declaration: declarationText(ctx, declaration),
  };
}

/** The columns that make an imported target one that was accepted on paper, in full. */
export function acceptedOnPaper(
  ctx: Context,
  proposedAmount: Money,
  acceptance: Pick<Acceptance, 'note' | 'declaration'>,
): AcceptedColumns {
  const changes = accepted(ctx, { proposedAmount, acceptedAmount: null }, acceptance);
  return { ...changes, status: TARGET_STATUS.Confirmed, proposedAmount };
}

function assertAwaitsAcceptance({ status }: Target): void {
  if (!awaitsAcceptance(status)) throw conflict({ code: 'alreadyAccepted' });
}

/** The changes by which an administrator accepts for a parent, or records an acceptance given on paper. */
export function acceptanceByAdministrator(ctx: Context, target: Target, acceptance: Acceptance): Changes {
  assertAwaitsAcceptance(target);
  if (target.status === TARGET_STATUS.Pending && !acceptance.note) throw invalid({ code: 'noteNeeded', field: 'note' });
  // An administrator confirms no text, so the one that a child confirmed stands.
  return accepted(ctx, target, { ...acceptance, declaration: target.declaration ?? acceptance.declaration });
}

/**
 * The changes by which the caller accepts a target: as the member, a guardian or the ledger's administrator.
 * An administrator acts for themselves or their child by confirming the declaration, and otherwise in office.
 * A child's acceptance also asks the guardians for their approval.
 */
export async function acceptanceBy(
  ctx: Context,
  team: Team,
  target: LedgerTarget,
  acceptance: Acceptance,
): Promise<Changes> {
  const { isAdministrator, isSelf, isGuardian, age } = await relationshipOf(ctx, team, target);
  const isFamily = isSelf || isGuardian;
  if (isAdministrator && !(isFamily && age !== null && acceptance.isDeclarationConfirmed))
    return acceptanceByAdministrator(ctx, target, acceptance);

  if (!isFamily) throw forbidden();
  if (age === null) throw forbidden({ code: 'birthDateNeeded' });
  assertAwaitsAcceptance(target);
  const needsParent = isSelf && age < ADULT_AGE;
  if (needsParent && target.status === TARGET_STATUS.AwaitsParentApproval) throw conflict({ code: 'awaitsParent' });
  if (!acceptance.isDeclarationConfirmed) throw invalid({ code: 'declarationNeeded', field: 'isDeclarationConfirmed' });

  const changes = accepted(ctx, target, acceptance);
  if ((acceptance.shownDeclaration ?? changes.declaration) !== changes.declaration)
    throw conflict({ code: 'declarationChanged' });
  if (!needsParent) return changes;
  const about = [{ personId: target.personId, values: { proposed: changes.acceptedAmount ?? target.proposedAmount } }];
  await sendNotice(ctx, team, { kind: 'approvalRequest', visibleTo: permissionOf(target), about });
  return { ...changes, status: TARGET_STATUS.AwaitsParentApproval };
}

/** The changes by which a guardian declines, or an administrator withdraws, what a child has accepted. The child is told. */
export async function withdrawal(ctx: Context, team: Team, target: LedgerTarget): Promise<Changes> {
  const { isAdministrator, isGuardian } = await relationshipOf(ctx, team, target);
  if (!isAdministrator && !isGuardian) throw forbidden();
  if (target.status !== TARGET_STATUS.AwaitsParentApproval) throw conflict({ code: 'onlyAwaitingWithdrawn' });
  const about = [{ personId: target.personId, values: { proposed: target.acceptedAmount ?? target.proposedAmount } }];
  await sendNotice(ctx, team, { kind: 'declined', visibleTo: permissionOf(target), about });
  return {
    status: TARGET_STATUS.Pending,
    acceptedAmount: null,
    acceptedById: null,
    acceptedAt: null,
    acceptanceNote: null,
    declaration: null,
  };
}
