import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Loading } from './loading';

export interface OnDemand<Module> {
  /** Starts the fetch early. A failure is met again, and shown, when the module is needed. */
  preload(): void;
  useModule(): Loading<Module>;
}

/**
 * The heavy part of a widget, which is fetched when it is first drawn. Unlike `useChunk`, this hands the module over
 * in the task in which it arrives, so that a key which follows at once reaches the widget.
 */
export function onDemand<Module>(load: () => Promise<Module>): OnDemand<Module> {
  let loaded: Module | undefined;
  const listeners = new Set<() => void>();

  async function fetchModule(): Promise<void> {
    loaded ??= await load();
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  // biome-ignore lint/correctness/noComponentHookFactories: this runs once per widget, when its module loads.
  function useModule(): Loading<Module> {
    const data = useSyncExternalStore(subscribe, () => loaded);
    const [error, setError] = useState<unknown>();
    useEffect(() => {
      if (!data && !error) fetchModule().catch(setError);
    }, [data, error]);
    return { data, error: data ? undefined : error, refetch: () => setError(undefined) };
  }

  return { preload: () => void fetchModule().catch(() => undefined), useModule };
}
