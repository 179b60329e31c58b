import type { ReactNode } from 'react';
import styles from './card.module.css';

/** In a narrow card an amount breaks here, and not among its digits. */
const SPACE_BY_CURRENCY = /(?<=\D)\u00a0|\u00a0(?=\D)/g;

/** A row of headline figures. */
export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.stats}>{children}</dl>;
}

export function Stat({ label, value, note }: { label: string; value: string; note?: string | undefined }): ReactNode {
  return (
    <div className={styles.stat}>
      <dt>{label}</dt>
      <dd className={styles.figure}>{value.replace(SPACE_BY_CURRENCY, ' ')}</dd>
      {note && <dd>{note}</dd>}
    </div>
  );
}
