import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './sidebar.module.css';

interface Props {
  label: string;
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
  /** The name of the current page, if it is in this group. The heading shows it while the group is folded. */
  currentPage: string | undefined;
  children: ReactNode;
}

export function NavigationGroup({ label, isOpen, onToggle, currentPage, children }: Props): ReactNode {
  const hidesCurrent = !isOpen && currentPage !== undefined;
  return (
    <details open={isOpen} onToggle={({ currentTarget: { open } }) => open !== isOpen && onToggle(open)}>
      <summary className={styles.group} aria-current={hidesCurrent || undefined}>
        <span>{label}</span>
        <ChevronRight size={13} aria-hidden />
        {hidesCurrent && <span>{currentPage}</span>}
      </summary>
      <ul aria-label={label}>{children}</ul>
    </details>
  );
}
