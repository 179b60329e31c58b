import { deleteImports, listImportRows, listImports } from '@ajour/shared-domain/imports';
import { type Feature, route } from '#platform/calls';
import { importedRows, importHistory } from './history/history';
import { removeImports } from './history/remove-imports';
import { importHoldings } from './holdings';
import { queueRoutes } from './queue/routes';
import { countWaiting } from './queue/waiting';

export const importsFeature: Feature = {
  holdings: importHoldings,
  // Of all the team's clubs, since nobody knows yet which one they are for.
  openItems: [{ code: 'openUnmatchedPayments', count: (db, { teamId }) => countWaiting(db, teamId, ['club']) }],
  routes: [
    route(listImports, importHistory),
    route(listImportRows, importedRows),
    route(deleteImports, removeImports),
    ...queueRoutes,
  ],
};
