import { isCallFailure } from '@ajour/shared-domain/api';
import { QueryClient } from '@tanstack/react-query';

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: 10_000,
        // Offline, a call fails and says so, and does not wait in silence.
        networkMode: 'always',
        retry: (failures, error) => failures < 1 && isCallFailure(error) && (error.status === 0 || error.status > 500),
      },
      mutations: { networkMode: 'always' },
    },
  });
}
