import type { CallApi } from '@ajour/shared-domain/api';
import type {
  ImportCalls,
  ImportDestination,
  ImportOptions,
  ImportPreview,
  ImportResult,
} from '@ajour/shared-domain/imports';
import { useLocale } from '@ajour/shared-ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { NameLink } from '../ledger/name-link';
import { refusalOf, uploadOf } from './upload';

export interface ImportTarget {
  /** The wizard fetches nothing itself: this makes its calls. */
  api: CallApi;
  calls: ImportCalls;
  destination: ImportDestination;
  Name: NameLink;
}

export interface ImportFlow {
  file: File | undefined;
  /** Why the chosen file was not even sent. */
  refusal: ReturnType<typeof refusalOf>;
  options: ImportOptions;
  preview: ImportPreview | undefined;
  result: ImportResult | undefined;
  error: unknown;
  isVerifying: boolean;
  isCompleting: boolean;
  /** Undefined when what was dropped is no file. */
  choose(file: File | undefined): void;
  /** Verifies the same file again, with these options. */
  adjust(options: ImportOptions): void;
  complete(): void;
  reset(): void;
}

export function useImport({ api, calls, destination }: ImportTarget): ImportFlow {
  const culture = useLocale();
  const queries = useQueryClient();
  const [state, setState] = useState<
    Pick<ImportFlow, 'options'> & Partial<Pick<ImportFlow, 'file' | 'refusal' | 'preview'>>
  >({ options: {} });

  const verifying = useMutation({
    async mutationFn({ file, options }: { file: File; options: ImportOptions }) {
      return api(calls.verify, { ...destination, culture, data: await uploadOf(file), options });
    },
  });
  const completing = useMutation({
    mutationFn: (importId: number) => api(calls.complete, { importId }),
    onSuccess: () => void queries.invalidateQueries(),
  });

  function reset(): void {
    verifying.reset();
    completing.reset();
    setState({ options: {} });
  }

  function verify(file: File, options: ImportOptions, shown?: ImportPreview): void {
    completing.reset();
    setState({ file, options, preview: shown });
    verifying.mutate({ file, options });
  }

  const followSeason = useEffectEvent((_clubSeasonId: number | undefined) => {
    if (completing.data?.isCompleted) reset();
    else if (state.file) verify(state.file, state.options, verifying.data);
  });
  useEffect(() => followSeason(destination.clubSeasonId), [destination.clubSeasonId]);

  // The last preview stays on the screen while an adjusted one is on its way.
  const preview = verifying.data ?? (verifying.isPending ? state.preview : undefined);
  return {
    file: state.file,
    refusal: state.refusal,
    options: state.options,
    preview,
    result: completing.data,
    error: verifying.error ?? completing.error,
    isVerifying: verifying.isPending,
    isCompleting: completing.isPending,
    reset,
    choose(file) {
      reset();
      const refusal = refusalOf(file);
      if (file && !refusal) verify(file, {});
      else setState({ options: {}, refusal });
    },
    adjust: (options) => state.file && verify(state.file, { ...state.options, ...options }, preview),
    complete: () => verifying.data && completing.mutate(verifying.data.importId),
  };
}
