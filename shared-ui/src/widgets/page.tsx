import type { ReactNode } from 'react';
import styles from './page.module.css';

interface Props {
  title: string;
  /** Shown with the title, such as the club's name. */
  context?: string | undefined;
  description?: ReactNode;
  actions?: ReactNode;
  tabs?: ReactNode;
  filters?: ReactNode;
  /** For forms and reading. */
  isNarrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, context, description, actions, tabs, filters, isNarrow, children }: Props): ReactNode {
  return (
    <div className={styles.page} data-narrow={isNarrow}>
      <title>{`${title} · Ajour`}</title>
      <header className={styles.header}>
        <div className={styles.title}>
          <h1>{title}</h1>
          {context && <p className={styles.context}>{context}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
        {description && <p className={styles.description}>{description}</p>}
      </header>
      {tabs}
      {filters && <div className={styles.filters}>{filters}</div>}
      {children}
    </div>
  );
}
