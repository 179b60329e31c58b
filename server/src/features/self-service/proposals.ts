import { TARGET_STATUS, type TargetStatus } from '@ajour/shared-domain/ledger';
import { ADULT_AGE } from '@ajour/shared-domain/people';
import type { ownProposal } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { allLedgers, declarationText } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Member } from './member';
import { recipientOf } from './recipient';

export type Proposal = z.output<typeof ownProposal>;

function stepOf({ age, isSelf }: Member, status: TargetStatus): Proposal['step'] {
  if (age === null) return 'needsBirthDate';
  if (age >= ADULT_AGE) return 'accept';
  if (status === TARGET_STATUS.Pending) return isSelf ? 'ask' : 'accept';
  return isSelf ? 'awaitsParent' : 'approve';
}

/** What waits to be accepted in either ledger. */
export async function waitingProposals(ctx: Context, member: Member): Promise<Proposal[]> {
  const { person, team } = member;

  const proposals: Proposal[] = [];
  for (const ledger of allLedgers(ctx)) {
    for (const row of await ledger.waitingTargets(ctx.db, team, person.id)) {
      proposals.push({
        ...row,
        ...(await recipientOf(ctx.db, team, row.clubId)),
        ledger: ledger.name,
        declaration: declarationText(ctx, row.typeDeclaration),
        amount: row.acceptedAmount ?? row.proposedAmount,
        step: stepOf(member, row.status),
      });
    }
  }
  return proposals;
}
