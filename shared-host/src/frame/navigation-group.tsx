import { ChevronRight } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { useChoice } from '../selections';
import styles from './sidebar.module.css';

interface Props {
  /** Whether it is open is remembered under this name. */
  name: string;
  label: string;
  startsFolded?: boolean;
  holdsCurrentPage?: boolean;
  children: ReactNode;
}

/** A group of the side bar that can be folded. Going to one of its pages opens it, for that visit. */
export function NavigationGroup({ name, label, startsFolded, holdsCurrentPage = false, children }: Props): ReactNode {
  const [remembered, remember] = useChoice(`navigation.${name}`);
  const [isOpen, setOpen] = useState(holdsCurrentPage || (remembered === undefined ? !startsFolded : remembered === 1));
  // Before the next frame, in which the current link scrolls into view.
  useLayoutEffect(() => {
    if (holdsCurrentPage) setOpen(true);
  }, [holdsCurrentPage]);

  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => {
        if (open === isOpen) return;
        setOpen(open);
        remember(Number(open));
      }}
    >
      <summary className={styles.group}>
        {label}
        <ChevronRight size={13} aria-hidden />
      </summary>
      <ul aria-label={label}>{children}</ul>
    </details>
  );
}
