import * as calls from '@ajour/shared-domain/accounts';
import { type Feature, route } from '#platform/calls';
import { changeSecondFactorRule, secondFactorRule } from './factors/rule';
import { signInHoldings } from './holdings';
import { serveManifest } from './install/manifest';
import { sweepSignIns } from './sessions/lifetime';
import { endOwnSession, ownSignIn } from './sessions/own-sessions';

/** Its pages and the provider's are no API calls, so `serveSignIn` serves them. */
export const signInFeature: Feature = {
  routes: [
    route(calls.getOwnSignIn, ownSignIn),
    route(calls.endOwnSession, endOwnSession),
    route(calls.getSecondFactorRule, secondFactorRule),
    route(calls.setSecondFactorRule, changeSecondFactorRule),
  ],
  holdings: signInHoldings,
  chores: [{ name: 'Sweeping sign-ins', everyMs: 3_600_000, run: sweepSignIns }],
  serve: serveManifest,
};
