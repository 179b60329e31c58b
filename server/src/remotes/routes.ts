import type { Call } from '@ajour/shared-domain/api';
import {
  createDeployToken,
  listRemotes,
  MAX_RELEASE_BYTES,
  publishRemote,
  rollBackRemote,
} from '@ajour/shared-domain/federation';
import { type Route, route } from '../calls/route';
import { issueDeployToken, listReleases, publish, rollBack } from './releases';

/** A release is checked against every call of the server, these among them. */
export function remoteRoutes(allCalls: () => readonly Call[]): Route[] {
  return [
    route(listRemotes, (ctx) => listReleases(ctx, allCalls())),
    route(publishRemote, (ctx, input) => publish(ctx, allCalls(), input), {
      transaction: 'own',
      bodyLimit: 2 * MAX_RELEASE_BYTES,
    }),
    route(rollBackRemote, (ctx, { name }) => rollBack(ctx, allCalls(), name)),
    route(createDeployToken, issueDeployToken, { transaction: 'own' }),
  ];
}
