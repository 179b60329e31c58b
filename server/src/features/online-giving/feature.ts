import type { Feature } from '#platform/calls';

export const onlineGivingFeature: Feature = { routes: [] };
