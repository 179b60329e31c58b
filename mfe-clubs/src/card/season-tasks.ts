import type { ClubOverview, ClubSeason } from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';

type Season = Pick<ClubSeason, 'id' | 'name' | 'endDateLocal'>;
type Club = Pick<ClubOverview, 'clubId' | 'clubName' | 'totalTarget' | 'pendingProposals' | 'isClosed'>;

interface ClubsInSeason {
  season: Season;
  clubs: readonly Club[];
}

export interface SeasonTask {
  what: 'unclosed' | 'unproposed';
  club: Club;
  season: Season;
}

/** What each club has left to do once a new season has begun: close the last one, and propose targets again. */
export function seasonTasks(now: ClubsInSeason, last: ClubsInSeason, today: IsoDate): SeasonTask[] {
  if (last.season.endDateLocal >= today || now.season.endDateLocal < today) return [];
  // A club that set no targets last season has nothing to close or to propose again.
  const hadTargets = last.clubs.filter(({ totalTarget }) => totalTarget > 0);
  const unclosed = hadTargets.filter(({ isClosed }) => !isClosed);
  const unproposed = now.clubs
    .filter(({ totalTarget, pendingProposals }) => totalTarget === 0 && pendingProposals === 0)
    .filter(({ clubId }) => hadTargets.some((club) => club.clubId === clubId));
  return [
    ...unclosed.map((club): SeasonTask => ({ what: 'unclosed', club, season: last.season })),
    ...unproposed.map((club): SeasonTask => ({ what: 'unproposed', club, season: now.season })),
  ];
}
