import type { ReactNode } from 'react';
import type { Icon } from './button';
import styles from './tones.module.css';

export type Tone = 'neutral' | 'green' | 'yellow' | 'blue' | 'red';

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: Icon;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone}>
      {Icon && <Icon size={13} aria-hidden />}
      {children}
    </span>
  );
}
