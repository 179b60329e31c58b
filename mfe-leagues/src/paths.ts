export const PATHS = {
  standings: '/leagues',
  projector: '/leagues/projector',
  display: '/leagues/display',
  local: '/localLeagues',
  association: '/administration/leagues',
  invisibility: '/configuration/leagues/leaguesInvisibility',
} as const;

/** The tabs under `local` and `association`, by the kind of record that each sets up. */
export const TAB_PATHS = {
  league: '/leaguesSetup',
  leagueTeam: '/leaguesTeams',
  leagueTag: '/leaguesTeamsTagsSetup',
} as const;
