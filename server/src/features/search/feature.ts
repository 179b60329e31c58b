import type { Feature } from '#platform/calls';

export const searchFeature: Feature = { routes: [] };
