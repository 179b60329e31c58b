import type { MemberChoice } from '@ajour/shared-domain/leagues';
import * as calls from '@ajour/shared-domain/leagues';
import { hasManyPeople } from '#core/directory';
import { type Feature, type RouteOptions, route } from '#platform/calls';
import { display, isLargeDisplay } from './display/display';
import { createDisplayLink, listDisplayLinks, revokeDisplayLink } from './display/display-links';
import { leagueHoldings } from './holdings';
import { leagueOfAllClubs } from './setup/all-clubs';
import { saveCriteria } from './setup/criteria';
import { readInvisibility, saveInvisibility } from './setup/invisibility';
import { deleteLeagueTeam, listLeagueTeams, placeLeagueTeams, saveLeagueTeam } from './setup/league-teams';
import { deleteLeague, listLeagues, listVisibleLeagues, saveLeague } from './setup/leagues';
import { listSources } from './setup/sources';
import { listTagMembers, saveTagMembers } from './setup/tag-members';
import { deleteTag, listTags, saveTag } from './setup/tags';
import { previewMembers } from './standings/members';
import { ownStandings } from './standings/own-standings';
import { isLargeLeague, standings, standingsHistory } from './standings/standings';

/** The association's records have no team to lock, and may use any team's clubs and tags. */
const alone = { transaction: 'exclusive' } as const;

const listsMembers: RouteOptions<MemberChoice> = {
  isHeavy: ({ db }, { withMembers }) => withMembers !== false && hasManyPeople(db, null),
};

export const leaguesFeature: Feature = {
  holdings: leagueHoldings,
  routes: [
    route(calls.listLeagues, listLeagues, listsMembers),
    route(calls.saveLeague, saveLeague, alone),
    route(calls.createLeagueOfAllClubs, leagueOfAllClubs, alone),
    route(calls.deleteLeague, deleteLeague, alone),

    route(calls.listLeagueTeams, listLeagueTeams, listsMembers),
    route(calls.saveLeagueTeam, saveLeagueTeam, alone),
    route(calls.placeLeagueTeams, placeLeagueTeams, alone),
    route(calls.saveLeagueTeamCriteria, saveCriteria, alone),
    route(calls.deleteLeagueTeam, deleteLeagueTeam, alone),
    route(calls.listLeagueSources, listSources),
    route(calls.previewLeagueTeam, previewMembers),

    route(calls.listLeagueTags, listTags),
    route(calls.saveLeagueTag, saveTag, alone),
    route(calls.deleteLeagueTag, deleteTag, alone),
    route(calls.listLeagueTagMembers, listTagMembers),
    route(calls.saveLeagueTagMembers, saveTagMembers, alone),

    route(calls.listVisibleLeagues, listVisibleLeagues),
    route(calls.getStandings, standings, { isHeavy: isLargeLeague }),
    route(calls.getStandingsHistory, standingsHistory, { isHeavy: isLargeLeague }),
    route(calls.getOwnStandings, ownStandings, { isHeavy: ({ db }) => hasManyPeople(db, null) }),

    route(calls.listDisplayLinks, listDisplayLinks),
    route(calls.createDisplayLink, createDisplayLink, { transaction: 'own' }),
    route(calls.revokeDisplayLink, revokeDisplayLink),
    route(calls.getDisplay, display, { transaction: 'own', isHeavy: isLargeDisplay }),

    route(calls.getInvisibility, readInvisibility),
    route(calls.saveInvisibility, saveInvisibility),
  ],
};
