import { useSyncExternalStore } from 'react';
import { useMedia } from '../widgets/use-media';

function subscribe(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

/** A text that changes whenever the colours behind the tokens may have: with the user's theme, or the system's. */
export function useLook(): string {
  const theme = useSyncExternalStore(subscribe, () => document.documentElement.dataset.theme);
  return `${theme} ${useMedia('(prefers-color-scheme: dark)')}`;
}
