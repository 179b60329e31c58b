import { Sidebar } from '@ajour/shared-host/frame';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './preview.module.css';

/** The side bar alone, as the signed-in user sees it. */
export function NavigationPreview(): ReactNode {
  const t = useT();
  return (
    <main className={styles.sidebar}>
      <h1 className="visually-hidden">{t('navigationPreview')}</h1>
      <Sidebar />
    </main>
  );
}
