import type { Feature } from '#platform/calls';

export const remindersFeature: Feature = { routes: [] };
