import type { Feature } from '#platform/calls';

export const monthEndFeature: Feature = { routes: [] };
