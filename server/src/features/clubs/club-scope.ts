import type { ImportDestination } from '@ajour/shared-domain/imports';
import { clubs } from '#core/directory';
import type { Scope } from '#core/imports';
import type { Context } from '#platform/calls';
import { invalid, notFound } from '#platform/refusals';

export type ClubScope = Scope & { clubId: number };

/** Where a club's import goes. The club decides the team. */
export async function clubScope(ctx: Context, { clubId, teamId }: ImportDestination): Promise<ClubScope> {
  if (clubId === undefined) throw invalid({ code: 'required', field: 'clubId' });
  const club = await clubs.get(ctx, clubId, 'clubId');
  if (teamId !== undefined && teamId !== club.teamId) throw notFound('clubId');
  return { team: await ctx.team(club.teamId), clubId };
}
