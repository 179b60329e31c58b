import * as calls from '@ajour/shared-domain/access';
import { DEFAULT_LOCALE } from '@ajour/shared-domain/languages';
import { type Route, route } from '#platform/calls';
import { activeTeamsOf, ownClubs, profileOf, saveCulture } from './profile';
import { grant, listRoles, revoke } from './roles';

export const roleRoutes: Route[] = [
  route(calls.getProfile, profileOf),
  route(calls.getProfileClubs, async (ctx) => ({ userGroups: await ownClubs(ctx) })),
  route(calls.getCulture, async (ctx) => ctx.actor.culture ?? DEFAULT_LOCALE),
  route(calls.setCulture, saveCulture),
  route(calls.listTeams, activeTeamsOf),
  route(calls.listUserRoles, listRoles),
  route(calls.grantRole, grant, { transaction: 'exclusive' }),
  route(calls.revokeRole, revoke, { transaction: 'exclusive' }),
];
