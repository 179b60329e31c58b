import type { Feature } from '#platform/calls';
import { signInHoldings } from './holdings';

/** Its pages and the provider's are no API calls, so `serveSignIn` serves them. */
export const signInFeature: Feature = { routes: [], holdings: signInHoldings };
