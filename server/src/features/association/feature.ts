import type { Feature } from '#platform/calls';

export const associationFeature: Feature = { routes: [] };
