import type { Checked } from '@ajour/shared-domain/api';
import { ageOn } from '@ajour/shared-domain/dates';
import type { saveLeagueTagMembers, TaggedMember, TagLink } from '@ajour/shared-domain/leagues';
import { isReached } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import { notFound } from '#platform/refusals';
import { tags } from './owned-records';
import { callersCalendar, type Owner, outside } from './owners';

type Link = Row<'leagueTagMembers'>;
export type Tagged = Omit<TaggedMember, 'age'> & { linkId: number; leagueTeamTagId: number; clubId: number | null };

/** By tag id. Someone who has left a team is no longer in its tags. */
export async function taggedPeople(db: Db, tagIds: readonly number[]): Promise<Map<number, Tagged[]>> {
  if (tagIds.length === 0) return new Map();
  const rows = await db
    .selectFrom('leagueTagMembers as links')
    .innerJoin('leagueTeamTags as tags', 'tags.id', 'links.leagueTeamTagId')
    .innerJoin('people', 'people.id', 'links.personId')
    .select(['links.id as linkId', 'leagueTeamTagId', 'people.id', 'clubId'])
    .select(['firstName', 'lastName', 'displayName', 'birthDate', 'cellPhone'])
    .where('leagueTeamTagId', 'in', tagIds)
    .where((where) => where('tags.teamId', 'is', null).or('tags.teamId', '=', where.ref('people.teamId')))
    .orderBy('links.id')
    .execute();
  return groupBy(rows, ({ leagueTeamTagId }) => leagueTeamTagId);
}

export async function describeLinks(ctx: Context, owner: Owner, people: readonly Tagged[]): Promise<TagLink[]> {
  if (people.length === 0) return [];
  const { today } = await (owner === null ? callersCalendar(ctx) : ctx.team(owner));
  return people.map((person) => ({
    id: person.linkId,
    leagueTeamTagId: person.leagueTeamTagId,
    clubMemberId: person.id,
    clubMember: { ...person, age: ageOn(today, person.birthDate) },
  }));
}

export async function listTagMembers(
  ctx: Context,
  { leagueTeamTagId }: { leagueTeamTagId: number },
): Promise<TagLink[]> {
  const { teamId } = await tags.get(ctx, leagueTeamTagId, 'leagueTeamTagId');
  return describeLinks(ctx, teamId, (await taggedPeople(ctx.db, [leagueTeamTagId])).get(leagueTeamTagId) ?? []);
}

/** Resolves to the links that went. */
export async function removeTagLinks(db: Db, column: keyof Link, ids: readonly number[]): Promise<Link[]> {
  if (ids.length === 0) return [];
  return db.deleteFrom('leagueTagMembers').where(column, 'in', ids).returningAll().execute();
}

/** A refusal rolls all of it back. Someone who has the tag already keeps their link. */
export async function saveTagMembers(ctx: Context, input: Checked<typeof saveLeagueTagMembers>): Promise<void> {
  // Each tag is checked against its own owner, and an empty difference has none.
  ctx.acrossTeams();
  const field = 'clubMemberLeagueTeamTagsIdsToDelete';
  const removed = await removeTagLinks(ctx.db, 'id', input[field]);
  if (removed.length < new Set(input[field]).size) throw notFound(field);

  const removals = groupBy(removed, ({ leagueTeamTagId }) => leagueTeamTagId);
  const additions = groupBy(input.clubMemberLeagueTeamTagsToAdd, ({ leagueTeamTagId }) => leagueTeamTagId);
  for (const id of new Set([...removals.keys(), ...additions.keys()])) {
    const tag = await tags.get(ctx, id, removals.has(id) ? field : 'leagueTeamTagId');
    const personIds = additions.get(id)?.map(({ clubMemberId }) => clubMemberId) ?? [];
    await tags.traceLinks(ctx, tag, removals.get(id) ?? [], await addTagLinks(ctx, tag, personIds));
  }
}

async function addTagLinks(ctx: Context, tag: Row<'leagueTeamTags'>, personIds: readonly number[]): Promise<Link[]> {
  if (personIds.length === 0) return [];
  const reached = await ctx.db
    .selectFrom('people')
    .select('id')
    .where('id', 'in', personIds)
    .where(isReached(ctx, tag.teamId === null ? await ctx.callableTeamIds() : [tag.teamId]))
    .execute();
  const allowed = new Set(reached.map(({ id }) => id));
  const stray = personIds.find((id) => !allowed.has(id));
  if (stray !== undefined) throw outside('leaguePersonOutside', 'clubMemberId', stray);

  return ctx.db
    .insertInto('leagueTagMembers')
    .values(personIds.map((personId) => ({ leagueTeamTagId: tag.id, personId })))
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .execute();
}
