import type { ImportDestination } from '@ajour/shared-domain/imports';
import type { Context } from '../calls/context';
import { invalid, notFound } from '../calls/refusal';
import type { Scope } from '../imports/importer';
import { clubs } from '../organizations/clubs';

export type ClubScope = Scope & { clubId: number };

/** Where a club's import goes. The club decides the team. */
export async function clubScope(ctx: Context, { clubId, teamId }: ImportDestination): Promise<ClubScope> {
  if (clubId === undefined) throw invalid({ code: 'required', field: 'clubId' });
  const club = await clubs.get(ctx, clubId, 'clubId');
  if (teamId !== undefined && teamId !== club.teamId) throw notFound('clubId');
  return { team: await ctx.team(club.teamId), clubId };
}
