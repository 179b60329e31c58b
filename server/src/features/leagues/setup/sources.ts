import type { OutputOf } from '@ajour/shared-domain/api';
import type * as calls from '@ajour/shared-domain/leagues';
import type { LeagueScope } from '@ajour/shared-domain/leagues';
import type { Context } from '#platform/calls';
import type { Db } from '#platform/database';
import type { SourceIds } from './criteria';
import { type Owner, outside, ownerOf } from './owners';

/** A team's league teams are made from its own clubs and tags, and the association's from anyone's. */
export async function assertSourcesOf(db: Db, owner: Owner, { clubIds, tagIds }: SourceIds): Promise<void> {
  for (const [table, ids, code, field] of [
    ['clubs', clubIds, 'leagueClubOutside', 'clubId'],
    ['leagueTeamTags', tagIds, 'leagueTagOutside', 'leagueTeamTagId'],
  ] as const) {
    if (ids.length === 0) continue;
    const rows = await db.selectFrom(table).select(['id', 'teamId']).where('id', 'in', ids).execute();
    const allowed = new Set(rows.filter(({ teamId }) => owner === null || teamId === owner).map(({ id }) => id));
    const stray = ids.find((id) => !allowed.has(id));
    if (stray !== undefined) throw outside(code, field, stray);
  }
}

export async function listSources(ctx: Context, scope: LeagueScope): Promise<OutputOf<typeof calls.listLeagueSources>> {
  const owner = await ownerOf(ctx, scope);
  const clubs = await ctx.db
    .selectFrom('clubs')
    .innerJoin('teams', 'teams.id', 'clubs.teamId')
    .innerJoin('organizations', 'organizations.id', 'teams.organizationId')
    .leftJoin('people', 'people.clubId', 'clubs.id')
    .select(['teams.isArchived as isTeamArchived', 'organizations.isArchived as isChurchArchived'])
    .select(['clubs.id', 'clubs.name', 'clubs.isArchived', 'teams.name as teamName'])
    .select(({ fn }) => fn.count<number>('people.id').as('members'))
    .$if(owner !== null, (query) => query.where('clubs.teamId', '=', owner))
    .groupBy(['clubs.id', 'teams.id', 'organizations.id'])
    .orderBy('clubs.id')
    .execute();
  const tags = await ctx.db
    .selectFrom('leagueTeamTags as tags')
    .leftJoin('teams', 'teams.id', 'tags.teamId')
    .leftJoin('leagueTagMembers as links', 'links.leagueTeamTagId', 'tags.id')
    .select(['tags.id', 'tags.name', 'teams.name as teamName'])
    .select(({ fn }) => fn.count<number>('links.id').as('members'))
    .$if(owner !== null, (query) => query.where('tags.teamId', '=', owner))
    .groupBy(['tags.id', 'teams.id'])
    .orderBy('tags.id')
    .execute();
  return {
    clubs: clubs.map((club) => ({
      ...club,
      isArchived: Boolean(club.isArchived || (owner === null && (club.isTeamArchived || club.isChurchArchived))),
    })),
    tags: tags.map((tag) => ({ ...tag, isArchived: false })),
  };
}
