import { useSearchParam } from '@ajour/shared-ui';
import { useEffect, useRef } from 'react';

/**
 * Runs one of the remote's actions of the search, whose path ends in `?action=` and this name. It runs once, and is
 * taken out of the address, so that neither a reload nor Back repeats it.
 */
export function useSearchAction(name: string, run: () => void): void {
  const [asked, setAsked] = useSearchParam('action', { replace: true });
  const hasRun = useRef(false);
  useEffect(() => {
    const isNew = asked === name && !hasRun.current;
    hasRun.current = asked === name;
    if (!isNew) return;
    setAsked(undefined);
    run();
  });
}
