import * as calls from '@ajour/shared-domain/organizations';
import { type Feature, route } from '#platform/calls';
import { endDemo, startDemoFromPage } from './demo-store';
export const demoFeature: Feature = {
  routes: [
    route(calls.startDemo, startDemoFromPage, { transaction: 'own' }),
    route(calls.eraseDemo, endDemo, { transaction: 'own' }),
  ],
};
