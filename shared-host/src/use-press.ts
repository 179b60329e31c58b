import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { notifyError } from './notifications';

/** For a button that acts at once, with no form or dialog to show its progress and failure. */
export function usePress(work: () => Promise<unknown>): { onPress(): void; isPending: boolean } {
  const { mutate, isPending } = useMutation({ mutationFn: work, onError: notifyError });
  // The second press of a double click comes before `isPending` has been drawn.
  const isBusy = useRef(false);
  function onPress(): void {
    if (isBusy.current) return;
    isBusy.current = true;
    mutate(undefined, {
      onSettled: () => {
        isBusy.current = false;
      },
    });
  }
  return { onPress, isPending };
}
