import * as calls from '@ajour/shared-domain/organizations';
import { type Route, route } from '#platform/calls';
import { checklist } from './checklist';
import { changeChurch, createChurch, deleteChurch, listChurches } from './churches';
import { addClub, changeClub, clubOverview, clubsOf, deleteClub } from './clubs';
import { setUp } from './setup';
import { changeSettings, settingsOf } from './team-settings';
import { addTeam, allTeams, changeTeam, deleteTeam } from './teams';

export const organizationRoutes: Route[] = [
  route(calls.listOrganizations, listChurches),
  route(calls.listAllOrganizations, listChurches),
  route(calls.listAvailableOrganizations, listChurches),
  route(calls.createOrganization, createChurch),
  route(calls.updateOrganization, changeChurch),
  route(calls.deleteOrganization, deleteChurch),
  route(calls.listAllTeams, allTeams),
  route(calls.createTeam, addTeam),
  route(calls.updateTeam, changeTeam),
  route(calls.deleteTeam, deleteTeam),
  route(calls.getTeamSettings, async (ctx) => settingsOf(ctx, await ctx.currentTeam())),
  route(calls.updateTeamSettings, changeSettings, { transaction: 'exclusive' }),
  route(calls.listClubs, clubsOf),
  route(calls.listClubOverview, clubOverview),
  route(calls.updateClub, changeClub),
  route(calls.deleteClub, deleteClub),
  route(calls.createClub, async (ctx, { name }) => addClub(ctx, (await ctx.currentTeam()).id, name)),
  route(calls.setUpAssociation, setUp, { transaction: 'own' }),

  route(calls.getChecklist, checklist),
];
