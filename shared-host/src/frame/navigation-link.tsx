import { useCall } from '@ajour/shared-auth';
import type { NavigationEntry } from '@ajour/shared-domain/federation';
import { type ReactNode, useEffect, useRef } from 'react';
import { NavLink, useMatch } from 'react-router-dom';
import { getProfile } from './first-calls';
import { RemoteIcon } from './remote-icon';
import styles from './sidebar.module.css';
import { useLabel } from './texts';

function Count({ address }: { address: string }): ReactNode {
  const count: unknown = useCall({ ...getProfile, api: 'admin', path: address }, {}).data;
  return typeof count === 'number' && count > 0 && <span className={styles.count}>{count}</span>;
}

export function NavigationLink({ entry }: { entry: NavigationEntry }): ReactNode {
  const labelOf = useLabel();
  const item = useRef<HTMLLIElement>(null);
  const isCurrent = useMatch(`${entry.path}/*`) !== null;
  useEffect(() => {
    if (!isCurrent) return;
    // A frame later its group is open. Unlike scrollIntoView, this leaves the place that Tab starts from.
    const frame = requestAnimationFrame(() => {
      const list = item.current?.closest('nav');
      if (!item.current || !list) return;
      const hidden = item.current.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
      if (hidden > 0) list.scrollTop += hidden + item.current.offsetHeight;
    });
    return () => cancelAnimationFrame(frame);
  }, [isCurrent]);
  return (
    <li ref={item}>
      <NavLink to={entry.path} className={styles.link}>
        <RemoteIcon icon={entry.icon} />
        {labelOf(entry.label)}
        {entry.count && <Count address={entry.count} />}
      </NavLink>
    </li>
  );
}
