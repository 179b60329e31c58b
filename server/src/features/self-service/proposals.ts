import { monthEnds, overlap, type Period } from '@ajour/shared-domain/dates';
import { type LedgerName, TARGET_STATUS, type TargetStatus } from '@ajour/shared-domain/ledger';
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

async function isChildAlone({ db }: Context, { person, age }: Member): Promise<boolean> {
  if (age === null || age >= ADULT_AGE) return false;
  const guardian = await db
    .selectFrom('guardians')
    .innerJoin('people', 'people.id', 'guardians.guardianId')
    .select('guardianId')
    .where((where) => where.and({ childId: person.id, isArchived: 0 }))
    .executeTakeFirst();
  return guardian === undefined;
}

/** What waits to be accepted in either ledger. */
export async function waitingProposals(ctx: Context, member: Member): Promise<Proposal[]> {
  const { person, team } = member;
  const lacksGuardian = member.isSelf && (await isChildAlone(ctx, member));

  const proposals: Proposal[] = [];
  for (const ledger of allLedgers(ctx)) {
    for (const row of await ledger.waitingTargets(ctx.db, team, person.id)) {
      proposals.push({
        ...(await recipientOf(ctx.db, team, row.clubId)),
        ...row,
        months: monthEnds({ from: row.from, to: row.dueBy }).length,
        ledger: ledger.name,
        declaration: declarationText(ctx, row.typeDeclaration),
        amount: row.acceptedAmount ?? row.proposedAmount,
        step: stepOf(member, row.status),
        lacksGuardian,
      });
    }
  }
  return proposals;
}

/** A child's status is not shown while a target of that period waits for a parent. */
export function isHiddenBy(proposals: readonly Proposal[], period: Period & { ledger: LedgerName }): boolean {
  return proposals.some(
    (proposal) =>
      (proposal.step === 'awaitsParent' || proposal.step === 'approve') &&
      proposal.ledger === period.ledger &&
      overlap(proposal, period),
  );
}
