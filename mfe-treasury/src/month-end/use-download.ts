import { useApi } from '@ajour/shared-auth';
import type { Call, Download, InputOf } from '@ajour/shared-domain/api';
import { saveFile } from '@ajour/shared-ui';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';

export function useDownload<C extends Call>(call: C): UseMutationResult<Download, Error, InputOf<C>> {
  const api = useApi();
  return useMutation({
    mutationFn: async (input: InputOf<C>) => (await api(call, input)) as Download,
    onSuccess: saveFile,
  });
}
