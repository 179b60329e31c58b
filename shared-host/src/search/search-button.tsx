import { uiTexts, withTexts } from '@ajour/shared-ui';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { notifyError } from '../notifications';
import styles from './search-button.module.css';
import { searchTexts } from './texts';

type Dialog = typeof import('./search-dialog').SearchDialog;

/** Opens the search, as Ctrl+K and Cmd+K do. The frame shows one at a time. The dialog is fetched on first use. */
export function SearchButton(): ReactNode {
  const t = uiTexts.useT();
  const [{ Loaded }, setLoaded] = useState<{ Loaded?: Dialog }>({});
  // Undefined while the search is closed.
  const [typedAhead, setTypedAhead] = useState<string>();
  const isWaiting = typedAhead !== undefined && !Loaded;

  useEffect(() => {
    if (!isWaiting) return;
    withTexts(searchTexts, import('./search-dialog')).then(
      ({ SearchDialog }) => setLoaded({ Loaded: SearchDialog }),
      (error: unknown) => {
        setTypedAhead(undefined);
        notifyError(error);
      },
    );
  }, [isWaiting]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // Autofill sends this event without a key.
      const { key = '' } = event;
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (isCommand && !event.shiftKey && key.toLowerCase() === 'k') setTypedAhead((text) => text ?? '');
      else if (!isWaiting || isCommand) return;
      // A quick hand types before the dialog has come, and those keys belong to it.
      else if (key === 'Escape') setTypedAhead(undefined);
      else if (key === 'Backspace') setTypedAhead((text) => text?.slice(0, -1));
      else if (key.length === 1) setTypedAhead((text) => text?.concat(key));
      event.preventDefault();
      event.stopPropagation();
    }
    window.addEventListener('keydown', onKeyDown, true);
    return () => window.removeEventListener('keydown', onKeyDown, true);
  }, [isWaiting]);

  return (
    <>
      <button
        type="button"
        className={styles.button}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setTypedAhead('')}
      >
        <Search size={15} aria-hidden />
        {t('search')}
        <kbd aria-hidden>{/Mac/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K'}</kbd>
      </button>
      {Loaded && typedAhead !== undefined && (
        <Loaded typedAhead={typedAhead} onClose={() => setTypedAhead(undefined)} />
      )}
    </>
  );
}
