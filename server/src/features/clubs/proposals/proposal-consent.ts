import type { Checked } from '@ajour/shared-domain/api';
import type { acceptClubProposals, acceptOwnClubProposal, declineClubProposals } from '@ajour/shared-domain/clubs';

import { type Acceptance, acceptanceBy, archiveReplaced, withdrawal } from '#core/ledger';
import { type Context, versionsById } from '#platform/calls';
import type { Row } from '#platform/database';
import { assertUnsettled } from '../transactions/locks';
import { describeProposal, describeProposals, type Proposal } from './proposal-list';
import { getProposals, proposals } from './proposals';
import { targetTypes } from './target-types';

async function accept(
  ctx: Context,
  row: Row<'clubProposals'>,
  acceptance: Acceptance,
  version?: number,
): Promise<void> {
  const { declaration } = await targetTypes.get(ctx, row.clubTargetTypeId);
  const changes = await acceptanceBy(ctx, await ctx.team(row.teamId), row, { ...acceptance, declaration });
  await archiveReplaced(ctx, proposals, await proposals.update(ctx, row, { ...changes, version }, 'accept'));
}

// Each of these looks at the locks last, so that only those who may act on a proposal learn of one.

export async function acceptProposals(
  ctx: Context,
  { proposalIds, versions, ...acceptance }: Checked<typeof acceptClubProposals>,
): Promise<Proposal[]> {
  const rows = await getProposals(ctx, proposalIds);
  const shown = versionsById(versions);
  for (const row of rows) await accept(ctx, row, acceptance, shown.get(row.id));
  await assertUnsettled(ctx, rows);
  return describeProposals(ctx, rows);
}

export async function acceptOwnProposal(
  ctx: Context,
  { proposalId, version, ...acceptance }: Checked<typeof acceptOwnClubProposal>,
): Promise<Proposal> {
  const row = await proposals.get(ctx, proposalId, 'proposalId');
  await accept(ctx, row, acceptance, version);
  await assertUnsettled(ctx, [row]);
  return describeProposal(ctx, row);
}

export async function declineProposals(
  ctx: Context,
  { proposalIds, versions }: Checked<typeof declineClubProposals>,
): Promise<Proposal[]> {
  const rows = await getProposals(ctx, proposalIds);
  const shown = versionsById(versions);
  for (const row of rows) {
    const changes = await withdrawal(ctx, await ctx.team(row.teamId), row);
    await proposals.update(ctx, row, { ...changes, version: shown.get(row.id) }, 'withdraw');
  }
  await assertUnsettled(ctx, rows);
  return describeProposals(ctx, rows);
}
