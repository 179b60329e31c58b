import * as calls from '@ajour/shared-domain/people';
import { type Route, route } from '#platform/calls';
import { inviteMany } from '../invitations/invite-many';
import { clubs } from '../organizations/clubs';
import { archivePeople } from './archive';
import { findPeople } from './directory';
import { addMember, changeMember, movePeople } from './members';
import { personPage } from './person-page';

export const peopleRoutes: Route[] = [
  route(calls.listTeamMembers, async (ctx, filter) => {
    const { id } = await ctx.currentTeam();
    if (filter.clubId) await clubs.getIn(ctx, id, filter.clubId, 'clubId');
    return findPeople(ctx, { ...filter, teamIds: [id] });
  }),
  route(calls.listAllMembers, async (ctx, paging) =>
    findPeople(ctx, { ...paging, teamIds: await ctx.callableTeamIds(), isEveryTeam: ctx.actor.isGlobalAdmin }),
  ),
  route(calls.listClubMembers, async (ctx, input) =>
    findPeople(ctx, { ...input, teamIds: [(await clubs.get(ctx, input.clubId)).teamId] }),
  ),
  route(calls.createMember, addMember),
  route(calls.updateMember, changeMember),
  route(calls.getMember, personPage),
  route(calls.moveMembers, movePeople),

  route(calls.archiveMembers, archivePeople),

  route(calls.printInvitations, inviteMany, {
    transaction: 'own',
    isHeavy: (_ctx, { personIds }) => personIds.length > 20,
  }),
];
