import type { Checked } from '@ajour/shared-domain/api';
import type { createClubProposal, deleteClubProposals, updateClubProposal } from '@ajour/shared-domain/clubs';
import { descriptionProblems, isAccepted, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { people } from '#core/directory';
import { AUDITED_TARGET_COLUMNS, assertPending, assertReplaceable } from '#core/ledger';
import { announceProposals } from '#core/notify';
import { type Context, records, versionsById } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict, invalid, refuseAny } from '#platform/refusals';
import { getClubSeason } from '../seasons/club-season';
import { assertNotArchived } from '../seasons/seasons';
import { assertUnsettled } from '../transactions/locks';
import { assertProposalsWithinBound } from './proposal-bound';
import { describeProposal, describeProposals, type Proposal } from './proposal-list';
import { getUsableTargetType } from './target-types';

type Stored = Row<'clubProposals'>;
type Selection = Checked<typeof deleteClubProposals>;
type Wanted = Pick<Stored, 'teamId' | 'clubId' | 'clubSeasonId' | 'clubTargetTypeId' | 'personId' | 'replacesId'>;

export const proposals = records('clubProposals', {
  visibleTo: 'clubs.manage',
  audited: ['clubId', 'clubSeasonId', 'clubTargetTypeId', 'replacesId', ...AUDITED_TARGET_COLUMNS],
});

const SLOT = ['clubId', 'clubSeasonId', 'clubTargetTypeId', 'personId'] as const;

/** A member has at most one unarchived proposal per club, season and type, besides one that replaces it. */
async function assertRoomFor(ctx: Context, wanted: Wanted, before?: Stored): Promise<void> {
  const { teamId, clubId, clubSeasonId, clubTargetTypeId, personId, replacesId } = wanted;
  if (clubTargetTypeId !== before?.clubTargetTypeId && !replacesId)
    await getUsableTargetType(ctx, teamId, clubTargetTypeId);
  const person = await people.getIn(ctx, teamId, personId, 'memberId');
  if (person.clubId !== clubId && personId !== before?.personId && !replacesId)
    throw invalid({ code: 'notInClub', field: 'memberId' });
  await assertUnsettled(ctx, before ? [before, wanted] : [wanted]);

  if (replacesId) {
    const replaced = await proposals.getIn(ctx, teamId, replacesId, 'replacesId');
    if (SLOT.some((column) => replaced[column] !== wanted[column])) throw invalid({ code: 'replacementDiffers' });
    if (!before) assertReplaceable(replaced);
  }
  const other = await ctx.db
    .selectFrom('clubProposals')
    .select('id')
    .where((where) => where.and({ clubId, clubSeasonId, clubTargetTypeId, personId }))
    .where('status', '!=', TARGET_STATUS.Archived)
    .where('id', 'not in', [before?.id ?? 0, replacesId ?? 0])
    .executeTakeFirst();
  if (other) throw conflict({ code: 'proposalExists', field: 'memberId' });
}

export async function getProposals(ctx: Context, ids: readonly number[]): Promise<Stored[]> {
  const rows: Stored[] = [];
  for (const id of new Set(ids)) rows.push(await proposals.get(ctx, id));
  return rows;
}

export async function createProposal(ctx: Context, input: Checked<typeof createClubProposal>): Promise<Proposal> {
  const { season, place } = await getClubSeason(ctx, input);
  assertNotArchived(season);
  const { clubTargetTypeId, memberId: personId, replacesId = null } = input;
  const wanted = { ...place, clubTargetTypeId, personId, replacesId };
  await assertRoomFor(ctx, wanted);
  const terms = { proposedAmount: input.totalProposedAmount, description: input.description || null };
  const row = await proposals.insert(ctx, { ...wanted, ...terms, status: TARGET_STATUS.Pending });
  await assertProposalsWithinBound(ctx.db, row);
  if (input.isAnnounced) await announceProposals(ctx, row.teamId, 'clubs.manage', [row]);
  return describeProposal(ctx, row);
}

export async function updateProposal(ctx: Context, input: Checked<typeof updateClubProposal>): Promise<Proposal> {
  const before = await proposals.get(ctx, input.id);
  assertPending([before]);
  refuseAny(descriptionProblems(input.description, before.description));
  const {
    memberId: personId = before.personId,
    clubTargetTypeId = before.clubTargetTypeId,
    description,
    version,
  } = input;
  await assertRoomFor(ctx, { ...before, personId, clubTargetTypeId }, before);
  const changes = { personId, clubTargetTypeId, proposedAmount: input.totalProposedAmount, description, version };
  const row = await proposals.update(ctx, before, changes);
  if (row.proposedAmount > before.proposedAmount) await assertProposalsWithinBound(ctx.db, row);
  return describeProposal(ctx, row);
}

export async function deleteProposals(ctx: Context, { id, ids = [], versions }: Selection): Promise<void> {
  const rows = await getProposals(ctx, [id, ...ids]);
  assertPending(rows);
  await assertUnsettled(ctx, rows);
  const shown = versionsById(versions);
  for (const row of rows) await proposals.remove(ctx, row, shown.get(row.id));
}

export async function archiveProposals(ctx: Context, { id, ids = [], versions }: Selection): Promise<Proposal[]> {
  const rows = await getProposals(ctx, [id, ...ids]);
  if (!rows.every(({ status }) => isAccepted(status))) throw conflict({ code: 'onlyAcceptedArchived' });
  await assertUnsettled(ctx, rows);
  const shown = versionsById(versions);
  for (const row of rows)
    await proposals.update(ctx, row, { status: TARGET_STATUS.Archived, version: shown.get(row.id) }, 'archive');
  return describeProposals(ctx, rows);
}
