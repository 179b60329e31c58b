import type { Db } from '#platform/database';
import { groupBy } from '#platform/lists';
import { criteriaOf, sourceIdsOf } from '../setup/criteria';
import { taggedPeople } from '../setup/tag-members';

interface Tag {
  personIds: ReadonlySet<number>;
  /** The clubs that its people are or have been in, which hold their figures. */
  clubIds: readonly number[];
}

/** What a league team is made from. */
export interface LineUp {
  leagueTeamId: number;
  leagueId: number | null;
  name: string;
  clubIds: readonly number[];
  /** Without the empty ones. */
  tags: readonly Tag[];
}

/** The league teams of these leagues, in a fixed number of statements. */
export async function loadLineUps(db: Db, leagueIds: readonly number[]): Promise<LineUp[]> {
  if (leagueIds.length === 0) return [];
  const teams = await db
    .selectFrom('leagueTeams')
    .innerJoin('leagues', 'leagues.id', 'leagueId')
    .selectAll('leagueTeams')
    .select('leagues.name as leagueName')
    .where('leagueId', 'in', leagueIds)
    .execute();
  const criteria = await criteriaOf(db, teams);
  const tags = await loadTags(db, [...new Set(sourceIdsOf([...criteria.values()].flat()).tagIds)]);
  return teams.map(({ id, leagueId, leagueName, name: unique }) => {
    // The league's name in brackets only tells a team from its namesakes in other leagues.
    const name = unique.replace(` (${leagueName})`, '');
    const { clubIds, tagIds } = sourceIdsOf(criteria.get(id) ?? []);
    return { leagueTeamId: id, leagueId, name, clubIds, tags: tagIds.flatMap((tagId) => tags.get(tagId) ?? []) };
  });
}

async function loadTags(db: Db, tagIds: readonly number[]): Promise<Map<number, Tag>> {
  if (tagIds.length === 0) return new Map();
  const memberships = await db
    .selectFrom('leagueTagMembers as links')
    .innerJoin('leagueTeamTags as tags', 'tags.id', 'links.leagueTeamTagId')
    .innerJoin('clubMemberships', 'clubMemberships.personId', 'links.personId')
    .innerJoin('clubs', 'clubs.id', 'clubMemberships.clubId')
    .select(['leagueTeamTagId', 'clubId'])
    .distinct()
    .where('leagueTeamTagId', 'in', tagIds)
    .where((where) => where('tags.teamId', 'is', null).or('tags.teamId', '=', where.ref('clubs.teamId')))
    .execute();
  const earlier = groupBy(memberships, ({ leagueTeamTagId }) => leagueTeamTagId);

  const tags = new Map<number, Tag>();
  for (const [id, people] of await taggedPeople(db, tagIds)) {
    const clubIds = [...people, ...(earlier.get(id) ?? [])].flatMap(({ clubId }) => clubId ?? []);
    tags.set(id, { personIds: new Set(people.map((person) => person.id)), clubIds: [...new Set(clubIds)] });
  }
  return tags;
}

/** Every club whose figures the league team may need. */
export function clubIdsOf({ clubIds, tags }: LineUp): number[] {
  return [...new Set([...clubIds, ...tags.flatMap((tag) => tag.clubIds)])];
}
