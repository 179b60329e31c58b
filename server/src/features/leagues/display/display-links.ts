import type { Checked, OutputOf } from '@ajour/shared-domain/api';
import type * as calls from '@ajour/shared-domain/leagues';
import { seasons } from '#features/clubs';
import { type Context, records } from '#platform/calls';
import { hashOf, newToken } from '#platform/secrets';
import { leagues } from '../setup/owned-records';
import { callersCalendar } from '../setup/owners';

const DAY_MS = 86_400_000;

const links = records('leagueDisplayLinks', {
  visibleTo: 'clubs.manage',
  audited: ['leagueId', 'clubSeasonId', 'expiresAt'],
});

export async function listDisplayLinks(ctx: Context, { leagueId }: { leagueId: number }): Promise<calls.DisplayLink[]> {
  await leagues.get(ctx, leagueId, 'leagueId');
  return ctx.db
    .selectFrom('leagueDisplayLinks as link')
    .innerJoin('clubSeasons as season', 'season.id', 'link.clubSeasonId')
    .select(['link.id', 'link.createdAt', 'link.expiresAt', 'season.name as seasonName'])
    .where('link.leagueId', '=', leagueId)
    .where('link.expiresAt', '>', ctx.now.toISOString())
    .orderBy('link.id', 'desc')
    .execute();
}

/** It opens its own transaction, so that the token is not kept with an idempotency key. */
export function createDisplayLink(
  outer: Context,
  { leagueId, clubSeasonId, days }: Checked<typeof calls.createDisplayLink>,
): Promise<OutputOf<typeof calls.createDisplayLink>> {
  return outer.write(async (ctx) => {
    const { teamId } = await leagues.get(ctx, leagueId, 'leagueId');
    const season = await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
    const { timeZone } = await (teamId === null ? callersCalendar(ctx) : ctx.team(teamId));
    const token = newToken();
    const { id, createdAt, expiresAt } = await links.insert(ctx, {
      teamId,
      leagueId,
      clubSeasonId,
      timeZone,
      tokenHash: hashOf(token),
      createdAt: ctx.now.toISOString(),
      expiresAt: new Date(ctx.now.getTime() + days * DAY_MS).toISOString(),
    });
    return { id, createdAt, expiresAt, seasonName: season.name, token };
  });
}

export async function revokeDisplayLink(ctx: Context, { id }: { id: number }): Promise<void> {
  await links.remove(ctx, await links.get(ctx, id, 'id'));
}
