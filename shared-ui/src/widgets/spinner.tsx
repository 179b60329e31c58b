import type { ReactNode } from 'react';
import styles from './loading.module.css';

export function Spinner(): ReactNode {
  return <span className={styles.spinner} aria-hidden />;
}
