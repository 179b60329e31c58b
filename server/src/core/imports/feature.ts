import { deleteImports, IMPORT_TYPE_CODE, listImportRows, listImports } from '@ajour/shared-domain/imports';
import { type Feature, route } from '#platform/calls';
import { importedRows, importHistory } from './history/history';
import { removeImports } from './history/remove-imports';
import { importHoldings } from './holdings';

export const importsFeature: Feature = {
  holdings: importHoldings,

  routes: [
    route(listImports, importHistory),
    route(listImportRows, importedRows),
    route(deleteImports, removeImports, { isHeavy: (_ctx, { importType }) => importType === IMPORT_TYPE_CODE.MoveIn }),
  ],
};
