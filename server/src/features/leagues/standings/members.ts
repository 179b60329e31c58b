import type { Checked } from '@ajour/shared-domain/api';
import { type LeagueTeam, leagueTeamMembers, type previewLeagueTeam } from '@ajour/shared-domain/leagues';
import type { Context } from '#platform/calls';
import type { Db } from '#platform/database';
import { groupBy } from '#platform/lists';
import { type SourceIds, sourceIdsOf } from '../setup/criteria';
import { ownerOf } from '../setup/owners';
import { assertSourcesOf } from '../setup/sources';
import { describeLinks, type Tagged, taggedPeople } from '../setup/tag-members';

type Member = NonNullable<LeagueTeam['members']>[number];

interface Roll {
  /** By tag id. */
  tagged: Map<number, Tagged[]>;
  membersOf(sources: SourceIds): Member[];
}

/** Today's people of these clubs and tags, in two statements however many league teams ask. */
async function loadRoll(db: Db, all: SourceIds): Promise<Roll> {
  const inClubs = await db
    .selectFrom('people')
    .select(['id', 'clubId', 'displayName'])
    .where('clubId', 'in', [...new Set([0, ...all.clubIds])])
    .execute();
  const tagged = await taggedPeople(db, [...new Set(all.tagIds)]);
  const byClub = groupBy(inClubs, ({ clubId }) => clubId);
  const names = new Map([...inClubs, ...[...tagged.values()].flat()].map(({ id, displayName }) => [id, displayName]));
  const idsOf = (people: readonly { id: number }[] = []): number[] => people.map(({ id }) => id);
  return {
    tagged,
    membersOf({ clubIds, tagIds }) {
      const members = leagueTeamMembers(
        clubIds.flatMap((id) => idsOf(byClub.get(id))),
        tagIds.map((id) => new Set(idsOf(tagged.get(id)))),
      );
      return [...members]
        .sort((one, other) => one - other)
        .map((userId) => ({ userId, displayName: names.get(userId) ?? '' }));
    },
  };
}

export async function previewMembers(
  ctx: Context,
  { clubIds = [], tagIds = [], ...scope }: Checked<typeof previewLeagueTeam>,
): Promise<Member[]> {
  await assertSourcesOf(ctx.db, await ownerOf(ctx, scope), { clubIds, tagIds });
  return (await loadRoll(ctx.db, { clubIds, tagIds })).membersOf({ clubIds, tagIds });
}

/** Adds each league team's members, and the links of its tags. */
export async function addMembers(ctx: Context, teams: readonly LeagueTeam[]): Promise<LeagueTeam[]> {
  const roll = await loadRoll(ctx.db, sourceIdsOf(teams.flatMap(({ leagueTeamCriteria }) => leagueTeamCriteria)));
  const described: LeagueTeam[] = [];
  for (const team of teams) {
    const sources = sourceIdsOf(team.leagueTeamCriteria);
    const tagged = sources.tagIds.flatMap((id) => roll.tagged.get(id) ?? []);
    described.push({
      ...team,
      members: roll.membersOf(sources),
      clubMemberLeagueTeamTags: await describeLinks(ctx, team.teamId, tagged),
    });
  }
  return described;
}
