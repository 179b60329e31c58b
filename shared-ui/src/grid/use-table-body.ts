import type { UseQueryResult } from '@tanstack/react-query';
import { useChunk } from '../widgets/use-chunk';

type Module = typeof import('./table-body');

const load = (): Promise<Module> => import(/* webpackChunkName: 'grid', webpackPreload: true */ './table-body');

// A screen with a table draws its heading and asks for its rows while the grid library is on its way.
// A failure here is met again, and shown, when the table asks.
load().catch(() => undefined);

export function useTableBody(): UseQueryResult<Module> {
  return useChunk('shared-ui/table-body', load);
}
