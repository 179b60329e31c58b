import { AWAITING_ACCEPTANCE, TARGET_STATUS, type TargetStatus } from '@ajour/shared-domain/ledger';
import { ADULT_AGE } from '@ajour/shared-domain/people';
import type { ownProposal } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import type { Context } from '../calls/context';
import { targetLockReader } from '../clubs/locks';
import { declarationText } from '../ledger/consent';
import type { Member } from './member';
import { recipientOf } from './recipient';

export type Proposal = z.output<typeof ownProposal>;

function stepOf({ age, isSelf }: Member, status: TargetStatus): Proposal['step'] {
  if (age === null) return 'needsBirthDate';
  if (age >= ADULT_AGE) return 'accept';
  if (status === TARGET_STATUS.Pending) return isSelf ? 'ask' : 'accept';
  return isSelf ? 'awaitsParent' : 'approve';
}

/** What waits to be accepted in either ledger, but for periods that are over and seasons that are settled. */
export async function waitingProposals(ctx: Context, member: Member): Promise<Proposal[]> {
  const { person, team } = member;
  const inClubs = await ctx.db
    .selectFrom('clubProposals as proposal')
    .innerJoin('clubTargetTypes as type', 'type.id', 'proposal.clubTargetTypeId')
    .innerJoin('clubSeasons as season', 'season.id', 'proposal.clubSeasonId')
    .leftJoin('clubProposals as replaced', (join) =>
      join.onRef('replaced.id', '=', 'proposal.replacesId').on('replaced.status', '=', TARGET_STATUS.Confirmed),
    )
    .selectAll('proposal')
    .select(['type.name', 'type.declaration as typeDeclaration', 'replaced.acceptedAmount as replacesAmount'])
    .select(['season.startDateLocal as from', 'season.endDateLocal as to'])
    .where('proposal.personId', '=', person.id)
    .where('proposal.teamId', '=', team.id)
    .where('proposal.status', 'in', AWAITING_ACCEPTANCE)
    .where('season.endDateLocal', '>=', team.today)
    .orderBy('season.startDateLocal')
    .orderBy('type.priority')
    .execute();
  const inChurch = await ctx.db
    .selectFrom('memberTargets as target')
    .innerJoin('targetTypes as type', 'type.id', 'target.targetTypeId')
    .selectAll('target')
    .select(['type.name', 'type.voluntaryStatement as typeDeclaration', 'type.targetTypeDescription as purpose'])
    .select(['startDate as from', 'endDate as to'])
    .where('personId', '=', person.id)
    .where('target.teamId', '=', team.id)
    .where('status', 'in', AWAITING_ACCEPTANCE)
    .where('endDate', '>=', team.today)
    .orderBy('startDate')
    .orderBy('type.priority')
    .execute();

  const lockOf = targetLockReader(ctx.db);
  const proposals: Proposal[] = [];
  for (const row of [...inClubs, ...inChurch]) {
    const isOfClub = 'clubId' in row;
    if (isOfClub && (await lockOf(row))) continue;
    proposals.push({
      purpose: null,
      replacesAmount: null,
      ...row,
      ...(await recipientOf(ctx.db, team, isOfClub ? row.clubId : null)),
      ledger: isOfClub ? 'club' : 'church',
      declaration: declarationText(ctx, row.typeDeclaration),
      amount: row.acceptedAmount ?? row.proposedAmount,
      step: stepOf(member, row.status),
    });
  }
  return proposals;
}
