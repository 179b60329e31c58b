import type { Selection } from '@ajour/shared-ui/grid';
import { useState } from 'react';

/** A set of ids that is being edited: `ids` is what a Save would leave, and the rest is what it would send. */
export interface Draft extends Selection {
  added: number[];
  removed: number[];
  reset(): void;
}

const UNCHANGED: Pick<Draft, 'added' | 'removed'> = { added: [], removed: [] };

/**
 * Only the user's own changes are held, so a reload of `savedIds` neither loses them nor
 * undoes someone else's. They are dropped when another record is picked.
 */
export function useDraft(record: { id: number } | undefined, savedIds: readonly number[] = []): Draft {
  const recordId = record?.id;
  const [changes, setChanges] = useState({ ...UNCHANGED, recordId });
  const reset = (): void => setChanges({ ...UNCHANGED, recordId });
  if (changes.recordId !== recordId) reset();

  const saved = new Set(savedIds);
  const added = changes.added.filter((id) => !saved.has(id));
  const removed = changes.removed.filter((id) => saved.has(id));
  return {
    added,
    removed,
    reset,
    ids: new Set([...savedIds.filter((id) => !removed.includes(id)), ...added]),
    set(ids) {
      const wanted = new Set(ids);
      setChanges({
        recordId,
        added: [...wanted].filter((id) => !saved.has(id)),
        removed: savedIds.filter((id) => !wanted.has(id)),
      });
    },
  };
}
