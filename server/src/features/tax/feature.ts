import type { Feature } from '#platform/calls';

export const taxFeature: Feature = { routes: [] };
