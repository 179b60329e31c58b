import type { Checked } from '@ajour/shared-domain/api';
import type { saveLeagueTeamCriteria } from '@ajour/shared-domain/leagues';
import type { Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import { notFound } from '#platform/refusals';
import { leagueTeams } from './owned-records';
import { assertSourcesOf } from './sources';

type Criterion = Row<'leagueTeamCriteria'>;

export interface SourceIds {
  clubIds: number[];
  tagIds: number[];
}

/** By league team id. */
export async function criteriaOf(db: Db, teams: readonly { id: number }[]): Promise<Map<number, Criterion[]>> {
  if (teams.length === 0) return new Map();
  const ids = teams.map(({ id }) => id);
  const rows = await db
    .selectFrom('leagueTeamCriteria')
    .selectAll()
    .where('leagueTeamId', 'in', ids)
    .orderBy('id')
    .execute();
  return groupBy(rows, ({ leagueTeamId }) => leagueTeamId);
}

export function sourceIdsOf(
  criteria: readonly Partial<Record<'clubId' | 'leagueTeamTagId', number | null | undefined>>[],
): SourceIds {
  return {
    clubIds: criteria.flatMap(({ clubId }) => clubId ?? []),
    tagIds: criteria.flatMap(({ leagueTeamTagId }) => leagueTeamTagId ?? []),
  };
}

/** Resolves to the criteria that went. */
export async function removeCriteria(db: Db, column: keyof Criterion, ids: readonly number[]): Promise<Criterion[]> {
  if (ids.length === 0) return [];
  return db.deleteFrom('leagueTeamCriteria').where(column, 'in', ids).returningAll().execute();
}

/** A refusal rolls all of it back. A criterion that is there already stays as it is. */
export async function saveCriteria(ctx: Context, input: Checked<typeof saveLeagueTeamCriteria>): Promise<void> {
  // Each league team is checked against its own owner, and an empty difference has none.
  ctx.acrossTeams();
  const field = 'leagueTeamCriteriaIdsToDelete';
  const removed = await removeCriteria(ctx.db, 'id', input[field]);
  if (removed.length < new Set(input[field]).size) throw notFound(field);

  const removals = groupBy(removed, ({ leagueTeamId }) => leagueTeamId);
  const additions = groupBy(input.leagueTeamCriteriaToAdd, ({ leagueTeamId }) => leagueTeamId);
  for (const id of new Set([...removals.keys(), ...additions.keys()])) {
    const leagueTeam = await leagueTeams.get(ctx, id, removals.has(id) ? field : 'leagueTeamId');
    const wanted = additions.get(id) ?? [];
    await assertSourcesOf(ctx.db, leagueTeam.teamId, sourceIdsOf(wanted));
    await leagueTeams.traceLinks(ctx, leagueTeam, removals.get(id) ?? [], await addCriteria(ctx.db, wanted));
  }
}

async function addCriteria(
  db: Db,
  criteria: Checked<typeof saveLeagueTeamCriteria>['leagueTeamCriteriaToAdd'],
): Promise<Criterion[]> {
  if (criteria.length === 0) return [];
  return db
    .insertInto('leagueTeamCriteria')
    .values(
      criteria.map(({ leagueTeamId, clubId = null, leagueTeamTagId = null }) => ({
        leagueTeamId,
        clubId,
        leagueTeamTagId,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .execute();
}
