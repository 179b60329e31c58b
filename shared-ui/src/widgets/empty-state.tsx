import type { ReactNode } from 'react';
import type { Icon } from './button';
import styles from './card.module.css';

interface Props {
  icon?: Icon | undefined;
  title: string;
  /** What to do next. */
  text?: string | undefined;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, action }: Props): ReactNode {
  return (
    <div className={styles.empty}>
      {Icon && (
        <span className={styles.symbol}>
          <Icon size={20} aria-hidden />
        </span>
      )}
      <strong>{title}</strong>
      {text && <p>{text}</p>}
      {action && <div className={styles.next}>{action}</div>}
    </div>
  );
}
