import type { Feature } from '#platform/calls';
import { reminderHoldings } from './holdings';

export const remindersFeature: Feature = { holdings: reminderHoldings, routes: [] };
