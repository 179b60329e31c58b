import type { Checked } from '@ajour/shared-domain/api';
import { FEWEST_COUNTED } from '@ajour/shared-domain/leagues';
import type { getOwnClub } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';

import { allSeasons, clubStatusReport, seasonOn } from '#features/clubs';
import { ownStandings, viewerOf } from '#features/leagues';
import type { Context } from '#platform/calls';
import { memberOf, seenBy } from './member';
import { recipientOf } from './recipient';

export async function ownClub(
  ctx: Context,
  { personId }: Checked<typeof getOwnClub>,
): Promise<z.output<typeof getOwnClub.output>> {
  const member = await memberOf(ctx, personId);
  const { clubId } = member.person;
  if (clubId === null) return null;
  const { recipient: name, purpose } = await recipientOf(ctx.db, member.team, clubId);
  const { hiding, keepsOwnScore } = await viewerOf(ctx);
  const season = seasonOn(member.team.today, await allSeasons(ctx.db));
  if (!season) return { name, purpose, season: null, figures: null, standings: { ...hiding, rows: [] } };

  const { status, onTrackShare, ...totals } = await clubStatusReport(ctx, { clubId, clubSeasonId: season.id });
  // A club's status is its score in a league, so it is hidden when that is.
  const isShown = totals.counted >= FEWEST_COUNTED && (!hiding.isHidden || keepsOwnScore);
  return {
    name,
    purpose,
    season,
    figures: isShown && status !== null && onTrackShare !== null ? { ...totals, status, onTrackShare } : null,
    standings: await ownStandings(seenBy(ctx, member), { clubSeasonId: season.id }),
  };
}
