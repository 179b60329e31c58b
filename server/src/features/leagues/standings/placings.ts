import { type Placing, ranked } from '@ajour/shared-domain/leagues';
import type { Score } from './scores';
import type { Viewer } from './viewer';

/**
 * A league's table as this viewer may see it. Every score that leaves the server comes from here.
 * A withheld score takes no rank, since a gap in the ranks would tell where it lies.
 */
export function placings(scores: readonly Score[], viewer: Viewer): Placing[] {
  const rows = scores.map(({ leagueTeamId, name, score, counted, members, exposedClubIds, personIds }) => {
    const isWithheld = exposedClubIds.some((clubId) => !viewer.manages(clubId));
    const isOwn = viewer.personId !== null && personIds.includes(viewer.personId);
    return { leagueTeamId, name, score: isWithheld ? null : score, counted, members, isWithheld, isOwn };
  });
  if (!viewer.hiding.isHidden) return ranked(rows);
  return rows.filter(({ isOwn }) => isOwn && viewer.keepsOwnScore).map((row) => ({ ...row, rank: null }));
}
