import { deleteImports, listImportRows, listImports } from '@ajour/shared-domain/imports';
import { type Route, route } from '../calls/route';
import { importedRows, importHistory } from './history';
import { removeImports } from './remove-imports';

export const importHistoryRoutes: Route[] = [
  route(listImports, importHistory),
  route(listImportRows, importedRows),
  route(deleteImports, removeImports),
];
