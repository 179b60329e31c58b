import type { ReactNode } from 'react';
import styles from './layout.module.css';

interface Props {
  children: ReactNode;
}

export function Stack({ gap = 'normal', children }: Props & { gap?: 'tight' | 'normal' }): ReactNode {
  return (
    <div className={styles.stack} data-gap={gap}>
      {children}
    </div>
  );
}

/** Side by side, wrapping where there is no room. `apart` pushes the first and last to the edges. */
export function Inline({ apart, children }: Props & { apart?: boolean }): ReactNode {
  return (
    <div className={styles.inline} data-apart={apart}>
      {children}
    </div>
  );
}

/** Equal columns, as many as fit at the given width. */
export function Columns({ minWidth = 180, children }: Props & { minWidth?: number }): ReactNode {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(100%, ${minWidth}px), 1fr))`;
  return (
    <div className={styles.columns} style={{ gridTemplateColumns }}>
      {children}
    </div>
  );
}

export function Muted({ children }: Props): ReactNode {
  return <span className={styles.muted}>{children}</span>;
}
