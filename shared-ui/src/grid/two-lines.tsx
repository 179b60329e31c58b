import type { ReactNode } from 'react';
import { Muted } from '../widgets/layout';
import styles from './two-lines.module.css';

/** A cell with a quiet note under its content, where there is one. */
export function TwoLines({ note, children }: { note: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.lines}>
      <span>{children}</span>
      {note && (
        <small>
          <Muted>{note}</Muted>
        </small>
      )}
    </div>
  );
}
