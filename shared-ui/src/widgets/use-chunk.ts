import { type UseQueryResult, useQuery } from '@tanstack/react-query';

/**
 * Fetches code when it is first needed. React's `lazy` remembers a failure for good, so Retry would not help.
 * The name is unique in the product, such as `mfe-activities/setup`.
 */
export function useChunk<Module>(name: string, load: () => Promise<Module>): UseQueryResult<Module> {
  return useQuery({ queryKey: ['chunk', name], queryFn: load, staleTime: 'static', structuralSharing: false });
}
