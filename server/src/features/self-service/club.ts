import type { Checked } from '@ajour/shared-domain/api';
import { FEWEST_COUNTED } from '@ajour/shared-domain/leagues';
import type { getOwnClub } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { clubs } from '#core/directory';
import { allSeasons, clubStatusReport, seasonOn } from '#features/clubs';
import { ownStandings, viewerOf } from '#features/leagues';
import { Context } from '#platform/calls';
import { type Member, memberOf } from './member';

/** Reads as the member, in their own team, so that a parent gets the child's league teams. */
function seenBy({ services, caller, db }: Context, { person, team }: Member): Context {
  const actor = { ...caller.actor, personId: person.id };
  return new Context(services, { ...caller, actor, selectedTeamId: team.id }, db);
}

export async function ownClub(
  ctx: Context,
  { personId }: Checked<typeof getOwnClub>,
): Promise<z.output<typeof getOwnClub.output>> {
  const member = await memberOf(ctx, personId);
  const { clubId } = member.person;
  if (clubId === null) return null;
  const { name } = await clubs.get(ctx, clubId);
  const { hiding, keepsOwnScore } = await viewerOf(ctx);
  const season = seasonOn(member.team.today, await allSeasons(ctx.db));
  if (!season) return { name, season: null, figures: null, standings: { ...hiding, rows: [] } };

  const { status, onTrackShare, ...totals } = await clubStatusReport(ctx, { clubId, clubSeasonId: season.id });
  // A club's status is its score in a league, so it is hidden when that is.
  const isShown = totals.counted >= FEWEST_COUNTED && (!hiding.isHidden || keepsOwnScore);
  return {
    name,
    season,
    figures: isShown && status !== null && onTrackShare !== null ? { ...totals, status, onTrackShare } : null,
    standings: await ownStandings(seenBy(ctx, member), { clubSeasonId: season.id }),
  };
}
