import type { Checked } from '@ajour/shared-domain/api';
import type { LeagueScope, NamedRecord, saveLeagueTag } from '@ajour/shared-domain/leagues';
import type { Context } from '#platform/calls';
import { removeCriteria } from './criteria';
import { tags } from './owned-records';
import { ownersOf } from './owners';
import { removeTagLinks, saveTagMembers } from './tag-members';

export async function listTags(ctx: Context, scope: LeagueScope): Promise<NamedRecord[]> {
  return tags.ownedBy(ctx.db, await ownersOf(ctx, scope));
}

export async function saveTag(ctx: Context, input: Checked<typeof saveLeagueTag>): Promise<NamedRecord> {
  if (input.difference) await saveTagMembers(ctx, input.difference);
  const { before, owner } = await tags.open(ctx, input);
  const values = await tags.named(ctx, owner, input);
  return before ? tags.update(ctx, before, { ...values, version: input.version }) : tags.insert(ctx, values);
}

export async function deleteTag(ctx: Context, { leagueTeamTagId }: { leagueTeamTagId: number }): Promise<void> {
  const tag = await tags.get(ctx, leagueTeamTagId, 'leagueTeamTagId');
  const criteria = await removeCriteria(ctx.db, 'leagueTeamTagId', [tag.id]);
  const links = await removeTagLinks(ctx.db, 'leagueTeamTagId', [tag.id]);
  await tags.traceLinks(ctx, tag, [...criteria, ...links], []);
  await tags.remove(ctx, tag);
}
