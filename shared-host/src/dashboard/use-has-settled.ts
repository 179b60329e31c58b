import { useQueryClient } from '@tanstack/react-query';
import { type RefObject, useEffect, useState } from 'react';

const LOOK_EVERY_MS = 40;
/** A slow remote holds up the others for no longer than this. */
const PATIENCE_MS = 2500;

/** Turns true, for good, once nothing in the element is loading. What is shown from then on no longer jumps about. */
export function useHasSettled(element: RefObject<HTMLElement | null>): boolean {
  const queries = useQueryClient();
  const [hasSettled, setSettled] = useState(false);
  useEffect(() => {
    if (hasSettled) return;
    let wasQuiet = false;
    // One reply often starts the next call, so it must be quiet twice in a row.
    const looking = window.setInterval(() => {
      const isFetching = queries.isFetching({ predicate: ({ state }) => state.data === undefined }) > 0;
      const isQuiet = !isFetching && !element.current?.querySelector('[data-skeleton]');
      if (isQuiet && wasQuiet) setSettled(true);
      wasQuiet = isQuiet;
    }, LOOK_EVERY_MS);
    const patience = window.setTimeout(() => setSettled(true), PATIENCE_MS);
    return () => {
      window.clearInterval(looking);
      window.clearTimeout(patience);
    };
  }, [hasSettled, queries, element]);
  return hasSettled;
}
