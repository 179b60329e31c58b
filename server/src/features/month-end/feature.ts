import type { Feature } from '#platform/calls';
import { monthEndHoldings } from './holdings';

export const monthEndFeature: Feature = { holdings: monthEndHoldings, routes: [] };
