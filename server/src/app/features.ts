import type { Call } from '@ajour/shared-domain/api';
import { bankingFeature } from '#core/banking';
import { directoryFeature } from '#core/directory';
import { importRoutes, importsFeature } from '#core/imports';
import { notifyFeature } from '#core/notify';
import { activitiesFeature } from '#features/activities';
import { associationFeature } from '#features/association';
import { auditFeature } from '#features/audit';
import { backupFeature } from '#features/backup';
import { churchFeature } from '#features/church';
import { clubsFeature } from '#features/clubs';
import { leaguesFeature } from '#features/leagues';
import { messagesFeature } from '#features/messages';
import { monthEndFeature } from '#features/month-end';
import { moveInFeature } from '#features/move-in';
import { onlineGivingFeature } from '#features/online-giving';
import { personAdminFeature } from '#features/person-admin';
import { remindersFeature } from '#features/reminders';
import { remotesFeature } from '#features/remotes';
import { searchFeature } from '#features/search';
import { selfServiceFeature } from '#features/self-service';
import { signInFeature } from '#features/sign-in';
import { taxFeature } from '#features/tax';
import type { Feature, Route } from '#platform/calls';
import { demoFeature } from './demo/feature';

/** The one list of features. Where their order shows, as in an export or a list of conflicts, it is this one. */
export const FEATURES: readonly Feature[] = [
  directoryFeature,
  clubsFeature,
  churchFeature,
  importsFeature,
  bankingFeature,
  activitiesFeature,
  leaguesFeature,
  notifyFeature,
  messagesFeature,
  selfServiceFeature,
  monthEndFeature,
  taxFeature,
  remindersFeature,
  onlineGivingFeature,
  associationFeature,
  searchFeature,
  personAdminFeature,
  moveInFeature,
  signInFeature,
  auditFeature,
  backupFeature,
  remotesFeature,
  demoFeature,
];

export const ROUTES: readonly Route[] = FEATURES.flatMap(({ routes, importers = [] }) => [
  ...routes,
  ...importers.flatMap(importRoutes),
]);

export const CALLS: readonly Call[] = ROUTES.map(({ call }) => call);
