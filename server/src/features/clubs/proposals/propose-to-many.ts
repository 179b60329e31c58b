import type { Checked } from '@ajour/shared-domain/api';
import type { proposeToMany } from '@ajour/shared-domain/clubs';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { announceProposals } from '#core/notify';
import type { Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { conflict, invalid } from '#platform/refusals';
import { getClubSeason } from '../seasons/club-season';
import { assertNotArchived, type Season, seasonBefore } from '../seasons/seasons';
import { clubIdsIn } from '../team-clubs';
import { assertUnsettled, loadTargetLocks } from '../transactions/locks';
import { assertProposalsWithinBound } from './proposal-bound';
import { proposals } from './proposals';
import { getUsableTargetType } from './target-types';

/** Each person's latest accepted target of the type in the season before, in whichever of the team's clubs. */
export async function lastSeasonsTargets(
  db: Db,
  season: Season,
  teamId: number,
  clubTargetTypeId: number,
): Promise<Map<number, Money | null>> {
  const earlier = await seasonBefore(db, season);
  if (!earlier) throw conflict({ code: 'noEarlierSeason' });
  const targets = await db
    .selectFrom('clubProposals')
    .select(['personId', 'acceptedAmount'])
    .where('clubId', 'in', clubIdsIn(db, teamId))
    .where((where) => where.and({ clubSeasonId: earlier.id, clubTargetTypeId, status: TARGET_STATUS.Confirmed }))
    .orderBy('id')
    .execute();
  return new Map(targets.map(({ personId, acceptedAmount }) => [personId, acceptedAmount]));
}

/** Those who cannot get a proposal are passed over and counted, so that the call can be repeated as members join. */
export async function proposeToMembers(
  ctx: Context,
  input: Checked<typeof proposeToMany>,
): Promise<z.output<typeof proposeToMany.output>> {
  const { clubTargetTypeId, memberIds, basis, totalProposedAmount } = input;
  const { season, place } = await getClubSeason(ctx, input);
  assertNotArchived(season);
  await getUsableTargetType(ctx, place.teamId, clubTargetTypeId);
  await assertUnsettled(ctx, [place]);

  const members = await ctx.db
    .selectFrom('people')
    .select('id')
    .where('clubId', '=', place.clubId)
    .where('isArchived', '=', 0)
    .orderBy('id')
    .execute();
  const inClub = new Set(members.map(({ id }) => id));
  if (memberIds?.some((id) => !inClub.has(id))) throw invalid({ code: 'notInClub', field: 'memberIds' });
  const existing = await ctx.db
    .selectFrom('clubProposals')
    .select('personId')
    .where((where) => where.and({ ...place, clubTargetTypeId }))
    .where('status', '!=', TARGET_STATUS.Archived)
    .execute();
  const taken = new Set(existing.map(({ personId }) => personId));
  const lockOf = await loadTargetLocks(ctx.db, place);
  const earlier =
    basis === 'lastSeason' ? await lastSeasonsTargets(ctx.db, season, place.teamId, clubTargetTypeId) : undefined;

  const result = { alreadyProposed: 0, withoutEarlierTarget: 0, settled: 0 };
  const terms = { ...place, clubTargetTypeId, description: input.description || null, status: TARGET_STATUS.Pending };
  const created: Row<'clubProposals'>[] = [];
  for (const personId of memberIds?.length ? new Set(memberIds) : inClub) {
    const proposedAmount = earlier ? earlier.get(personId) : totalProposedAmount;
    if (taken.has(personId)) result.alreadyProposed += 1;
    else if (lockOf(personId)) result.settled += 1;
    else if (typeof proposedAmount !== 'number') result.withoutEarlierTarget += 1;
    else created.push(await proposals.insert(ctx, { ...terms, personId, proposedAmount }));
  }
  await assertProposalsWithinBound(ctx.db, place);
  if (input.isAnnounced) await announceProposals(ctx, place.teamId, 'clubs.manage', created);
  return { ...result, created: created.length };
}
