import * as calls from '@ajour/shared-domain/people';
import { type Route, route } from '../calls/route';
import { importRoutes } from '../imports/routes';
import { clubs } from '../organizations/clubs';
import { findPeople } from './directory';
import { addMember, changeMember } from './members';
import { peopleImporter } from './people-importer';

export const peopleRoutes: Route[] = [
  route(calls.listTeamMembers, async (ctx, paging) =>
    findPeople(ctx, { ...paging, teamIds: [(await ctx.currentTeam()).id] }),
  ),
  route(calls.listAllMembers, async (ctx, paging) =>
    findPeople(ctx, { ...paging, teamIds: await ctx.callableTeamIds() }),
  ),
  route(calls.listClubMembers, async (ctx, input) =>
    findPeople(ctx, { ...input, teamIds: [(await clubs.get(ctx, input.clubId)).teamId] }),
  ),
  route(calls.createMember, addMember),
  route(calls.updateMember, changeMember),
  ...importRoutes(peopleImporter),
];
