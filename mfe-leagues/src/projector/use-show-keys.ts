import { useEffect } from 'react';
import type { Show } from './use-show';

/** A presenter's remote control sends Page Down and Page Up. */
const STEPS: Partial<Record<string, 1 | -1>> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** Arrows step, Space and Enter start the reveal and go on with it, and Escape ends it. */
export function useShowKeys({ isRevealing, ranks, step, setRevealing }: Show): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      if (altKey || ctrlKey || metaKey) return;
      const isPress = [' ', 'Enter'].includes(key) && !(target instanceof Element && target.closest('a, button'));
      const by = isPress ? 1 : STEPS[key];
      if (key === 'Escape') setRevealing(false);
      if (!by) return;
      event.preventDefault();
      if (isPress && !isRevealing) setRevealing(ranks.length > 0);
      else step(by);
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });
}
