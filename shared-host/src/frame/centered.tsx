import { Spinner } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import styles from './frame.module.css';
import { useT } from './texts';

export function Brand(): ReactNode {
  return (
    <div className={styles.brand}>
      <svg width="24" height="24" viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="8" fill="#4a2eff" />
        <path
          d="m9 17 5 5 9-11"
          fill="none"
          stroke="#fff"
          strokeWidth="3.2"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </svg>
      Ajour
    </div>
  );
}

/** A page outside the frame: one card in the middle. */
export function Centered({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.centered}>
      <title>{`${title} · Ajour`}</title>
      <main>
        <Brand />
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}

export function Loader(): ReactNode {
  const t = useT();
  return (
    <div role="status" aria-label={t('loading')} className={styles.centered}>
      <Spinner />
    </div>
  );
}
