import type { ReactNode } from 'react';
import styles from './card.module.css';

/** A row of headline figures. */
export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.stats}>{children}</dl>;
}

export function Stat({ label, value, note }: { label: string; value: string; note?: string | undefined }): ReactNode {
  return (
    <div className={styles.stat}>
      <dt>{label}</dt>
      <dd className={styles.figure}>{value}</dd>
      {note && <dd>{note}</dd>}
    </div>
  );
}
