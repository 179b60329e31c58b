import * as calls from '@ajour/shared-domain/organizations';
import { type Route, route } from '../calls/route';
import { endDemo, startDemoFromPage } from '../demo/demo-store';
import { checklist } from './checklist';
import { createChurch, listChurches } from './churches';
import { addClub, clubsOf } from './clubs';
import { setUp } from './setup';

export const organizationRoutes: Route[] = [
  route(calls.listOrganizations, listChurches),
  route(calls.listAllOrganizations, listChurches),
  route(calls.listAvailableOrganizations, listChurches),
  route(calls.createOrganization, createChurch),
  route(calls.listClubs, clubsOf),
  route(calls.createClub, async (ctx, { name }) => addClub(ctx, (await ctx.currentTeam()).id, name)),
  route(calls.setUpAssociation, setUp, { transaction: 'own' }),
  route(calls.startDemo, startDemoFromPage, { transaction: 'own' }),
  route(calls.eraseDemo, endDemo, { transaction: 'own' }),
  route(calls.getChecklist, checklist),
];
