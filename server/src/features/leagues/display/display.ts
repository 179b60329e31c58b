import { dateIn } from '@ajour/shared-domain/dates';
import type { Display } from '@ajour/shared-domain/leagues';
import { hasManyPeople } from '#core/directory';
import { seasons } from '#features/clubs';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { Refusal } from '#platform/refusals';
import { hashOf } from '#platform/secrets';
import { placings } from '../standings/placings';
import { loadScores } from '../standings/scores';
import { viewerOf } from '../standings/viewer';

interface Input {
  token: string;
}

function findLink({ db, now }: Context, token: string): Promise<Row<'leagueDisplayLinks'> | undefined> {
  return db
    .selectFrom('leagueDisplayLinks')
    .selectAll()
    .where('tokenHash', '=', hashOf(token))
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
}

export async function isLargeDisplay(ctx: Context, { token }: Input): Promise<boolean> {
  const link = await findLink(ctx, token);
  return link !== undefined && hasManyPeople(ctx.db, link.teamId);
}

/** A public call has no caller, so the viewer manages no club and has no league team, whoever made the link. */
export async function display(ctx: Context, { token }: Input): Promise<Display> {
  const link = await findLink(ctx, token);
  const league =
    link && (await ctx.db.selectFrom('leagues').selectAll().where('id', '=', link.leagueId).executeTakeFirst());
  if (!link || !league) throw new Refusal(404, [{ code: 'displayLinkInvalid' }]);

  const season = await seasons.get(ctx, link.clubSeasonId);
  const asOf = dateIn(link.timeZone, ctx.now);
  const viewer = await viewerOf(ctx);
  const [scores = []] = viewer.hiding.isHidden ? [] : await loadScores(ctx, league, season, [asOf]);
  return { ...viewer.hiding, league, seasonName: season.name, asOf, rows: placings(scores, viewer) };
}
