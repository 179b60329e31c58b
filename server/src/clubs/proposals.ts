import type { Checked } from '@ajour/shared-domain/api';
import type {
  acceptClubProposals,
  createClubProposal,
  deleteClubProposals,
  updateClubProposal,
} from '@ajour/shared-domain/clubs';
import { descriptionProblems, isAccepted, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Context } from '../calls/context';
import { records } from '../calls/records';
import { conflict, invalid, refuseAny } from '../calls/refusal';
import type { Row } from '../database/tables';
import { AUDITED_TARGET_COLUMNS, acceptanceByAdministrator, assertPending } from '../ledger/consent';
import { clubs } from '../organizations/clubs';
import { people } from '../people/person-records';
import { describeProposal, describeProposals, type Proposal } from './proposal-list';
import { seasons } from './seasons';
import { targetTypes } from './target-types';

type Stored = Row<'clubProposals'>;
type Selection = Checked<typeof deleteClubProposals>;

export const proposals = records('clubProposals', {
  visibleTo: 'clubs.manage',
  audited: ['clubId', 'clubSeasonId', 'clubTargetTypeId', ...AUDITED_TARGET_COLUMNS],
});

/** A member has at most one unarchived proposal per club, season and type. */
async function assertRoomFor(
  ctx: Context,
  wanted: Pick<Stored, 'teamId' | 'clubId' | 'clubSeasonId' | 'clubTargetTypeId' | 'personId'>,
  before?: Stored,
): Promise<void> {
  const { teamId, clubId, clubSeasonId, clubTargetTypeId, personId } = wanted;
  await targetTypes.getIn(ctx, teamId, clubTargetTypeId, 'clubTargetTypeId');
  const person = await people.getIn(ctx, teamId, personId, 'memberId');
  if (person.clubId !== clubId && personId !== before?.personId)
    throw invalid({ code: 'notInClub', field: 'memberId' });

  const other = await ctx.db
    .selectFrom('clubProposals')
    .select('id')
    .where((where) => where.and({ clubId, clubSeasonId, clubTargetTypeId, personId }))
    .where('status', '!=', TARGET_STATUS.Archived)
    .where('id', '!=', before?.id ?? 0)
    .executeTakeFirst();
  if (other) throw conflict({ code: 'proposalExists', field: 'memberId' });
}

async function getAll(ctx: Context, ids: readonly number[]): Promise<Stored[]> {
  const rows: Stored[] = [];
  for (const id of new Set(ids)) rows.push(await proposals.get(ctx, id));
  return rows;
}

export async function createProposal(ctx: Context, input: Checked<typeof createClubProposal>): Promise<Proposal> {
  const { clubId, clubSeasonId, clubTargetTypeId } = input;
  const { teamId } = await clubs.get(ctx, clubId, 'clubId');
  await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
  const place = { teamId, clubId, clubSeasonId, clubTargetTypeId, personId: input.memberId };
  await assertRoomFor(ctx, place);
  const terms = { proposedAmount: input.totalProposedAmount, description: input.description || null };
  return describeProposal(ctx, await proposals.insert(ctx, { ...place, ...terms, status: TARGET_STATUS.Pending }));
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
  return describeProposal(ctx, await proposals.update(ctx, before, changes));
}

export async function deleteProposals(ctx: Context, { id, ids = [] }: Selection): Promise<void> {
  const rows = await getAll(ctx, [id, ...ids]);
  assertPending(rows);
  for (const row of rows) await proposals.remove(ctx, row);
}

export async function archiveProposals(ctx: Context, { id, ids = [] }: Selection): Promise<Proposal[]> {
  const rows = await getAll(ctx, [id, ...ids]);
  if (!rows.every(({ status }) => isAccepted(status))) throw conflict({ code: 'onlyAcceptedArchived' });
  for (const row of rows) await proposals.update(ctx, row, { status: TARGET_STATUS.Archived }, 'archive');
  return describeProposals(ctx, rows);
}

export async function acceptProposals(
  ctx: Context,
  { proposalIds, ...acceptance }: Checked<typeof acceptClubProposals>,
): Promise<Proposal[]> {
  const rows = await getAll(ctx, proposalIds);
  for (const row of rows) await proposals.update(ctx, row, acceptanceByAdministrator(ctx, row, acceptance), 'accept');
  return describeProposals(ctx, rows);
}
