import * as calls from '@ajour/shared-domain/accounts';
import { type Route, route } from '#platform/calls';
import { childLogins, linkForChild } from '../invitations/child-logins';
import { familyToInvite } from '../invitations/family';
import { copyLink } from './account-links';
import { acceptInvitation } from './external-logins';
import { changeOwnPassword } from './passwords';

export const loginRoutes: Route[] = [
  route(calls.createAccountLink, copyLink, { transaction: 'own' }),
  route(calls.getFamilyToInvite, familyToInvite),
  route(calls.listChildLogins, childLogins),
  route(calls.createChildLink, linkForChild, { transaction: 'own' }),
  route(calls.changePassword, changeOwnPassword, { transaction: 'own' }),
  route(calls.acceptInvitation, acceptInvitation, { transaction: 'exclusive' }),
];
