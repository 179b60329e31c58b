import { useCall, useTeam } from '@ajour/shared-auth';
import { listClubs } from '@ajour/shared-domain/organizations';
import { clubPath } from '@ajour/shared-domain/search';
import { useParams } from 'react-router-dom';

export interface RouteClub {
  clubId: number;
  teamId: number;
  /** A space until it is known, so that its line keeps its height. */
  clubName: string;
  /** The address of another of the club's pages. */
  pathTo(page: string): string;
}

export { clubPath };

/** The club that the address names. */
export function useClub(): RouteClub {
  const clubId = Number(useParams().clubId);
  const teamId = useTeam().id;
  const club = useCall(listClubs, { teamId }).data?.find(({ id }) => id === clubId);
  return { clubId, teamId, clubName: club?.name ?? '\u00a0', pathTo: (page) => clubPath(clubId, teamId, page) };
}

export const SEASONS_PATH = '/configuration/clubs/clubSeasons';
