import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useT } from '../texts/ui-texts';
import styles from './control.module.css';

export const SEARCH_DELAY_MS = 200;

/** Reports what is typed once the typing pauses. */
export function SearchBox({ label, onSearch }: { label?: string; onSearch(text: string): void }): ReactNode {
  const t = useT();
  const timer = useRef<number>(undefined);
  useEffect(() => () => window.clearTimeout(timer.current), []);
  return (
    <div className={styles.adorned}>
      <input
        type="search"
        className={styles.control}
        aria-label={label ?? t('search')}
        placeholder={label ?? t('search')}
        maxLength={200}
        onChange={({ target }) => {
          window.clearTimeout(timer.current);
          timer.current = window.setTimeout(() => onSearch(target.value), SEARCH_DELAY_MS);
        }}
      />
      <Search size={15} aria-hidden />
    </div>
  );
}
