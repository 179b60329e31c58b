import type { clubProposal } from '@ajour/shared-domain/clubs';
import { ageOn, dateIn } from '@ajour/shared-domain/dates';
import { awaitsAcceptance, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { loadClubBook } from '../figures/club-books';
import { getClubSeason } from '../seasons/club-season';

export type Proposal = z.output<typeof clubProposal>;

export async function listProposals(
  ctx: Context,
  { clubId, clubSeasonId }: { clubId: number; clubSeasonId: number },
): Promise<Proposal[]> {
  const { team, season } = await getClubSeason(ctx, { clubId, clubSeasonId });
  const balances = (await loadClubBook(ctx.db, clubId, season, [season.endDateLocal])).on(season.endDateLocal);
  const payers = new Set(balances.filter(({ paid }) => paid > 0).map(({ personId }) => personId));

  const rows = await ctx.db
    .selectFrom('clubProposals')
    .innerJoin('people', 'people.id', 'clubProposals.personId')
    .innerJoin('clubTargetTypes as type', 'type.id', 'clubProposals.clubTargetTypeId')
    .leftJoin('people as acceptor', 'acceptor.id', 'clubProposals.acceptedById')
    .selectAll('clubProposals')
    .select(['people.displayName as name', 'people.birthDate', 'acceptor.displayName as acceptedBy'])
    .select(['type.name as clubTargetTypeName', 'type.priority as clubTargetPriority'])
    .where('clubProposals.clubId', '=', clubId)
    .where('clubSeasonId', '=', clubSeasonId)
    .orderBy('people.sortKey')
    .orderBy('type.priority')
    .orderBy('clubProposals.id')
    .execute();

  const beingReplaced = new Set(rows.filter(({ status }) => awaitsAcceptance(status)).map((row) => row.replacesId));
  return rows.map((row) => ({
    ...row,
    memberId: row.personId,
    age: ageOn(team.today, row.birthDate),
    totalProposedAmount: row.proposedAmount,
    standingProposedAmount: beingReplaced.has(row.id) ? null : row.proposedAmount,
    totalAcceptedAmount: row.acceptedAmount,
    acceptedDate: row.acceptedAt && dateIn(team.timeZone, new Date(row.acceptedAt)),
    status: row.status === TARGET_STATUS.Confirmed && payers.has(row.personId) ? TARGET_STATUS.Active : row.status,
  }));
}

/** The given rows as the list shows them. */
export async function describeProposals(ctx: Context, rows: readonly Row<'clubProposals'>[]): Promise<Proposal[]> {
  const described = new Map<number, Proposal>();
  for (const row of rows) {
    if (!described.has(row.id))
      for (const proposal of await listProposals(ctx, row)) described.set(proposal.id, proposal);
  }
  return rows.flatMap(({ id }) => described.get(id) ?? []);
}

export async function describeProposal(ctx: Context, row: Row<'clubProposals'>): Promise<Proposal> {
  return (await describeProposals(ctx, [row]))[0] as Proposal;
}
