import {
  createDeployToken,
  listRemotes,
  MAX_RELEASE_BYTES,
  publishRemote,
  rollBackRemote,
} from '@ajour/shared-domain/federation';
import { type Feature, route } from '#platform/calls';
import { remoteHoldings } from './holdings';
import { issueDeployToken, listReleases, publish, rollBack } from './releases';
import { tenantRoutes } from './tenant-routes';

export const remotesFeature: Feature = {
  holdings: remoteHoldings,
  routes: [
    route(listRemotes, (ctx) => listReleases(ctx, ctx.services.calls)),
    route(publishRemote, (ctx, input) => publish(ctx, ctx.services.calls, input), {
      transaction: 'own',
      bodyLimit: 2 * MAX_RELEASE_BYTES,
    }),
    route(rollBackRemote, (ctx, { name }) => rollBack(ctx, ctx.services.calls, name)),
    route(createDeployToken, issueDeployToken, { transaction: 'own' }),
    ...tenantRoutes,
  ],
};
