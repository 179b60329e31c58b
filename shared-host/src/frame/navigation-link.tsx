import { useCall } from '@ajour/shared-auth';
import type { NavigationEntry } from '@ajour/shared-domain/federation';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { getProfile } from './first-calls';
import { RemoteIcon } from './remote-icon';
import styles from './sidebar.module.css';
import { useLabel } from './texts';

function Count({ address }: { address: string }): ReactNode {
  const count: unknown = useCall({ ...getProfile, api: 'admin', path: address }, {}).data;
  return typeof count === 'number' && count > 0 && <span className={styles.count}>{count}</span>;
}

export function NavigationLink({ entry, isCurrent }: { entry: NavigationEntry; isCurrent: boolean }): ReactNode {
  const labelOf = useLabel();
  const item = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (!isCurrent) return;
    // A low window scrolls after all. Unlike scrollIntoView, this leaves the place that Tab starts from.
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
      <Link to={entry.path} className={styles.link} aria-current={isCurrent ? 'page' : undefined}>
        <RemoteIcon icon={entry.icon} />
        <span>{labelOf(entry.label)}</span>
        {entry.count && <Count address={entry.count} />}
      </Link>
    </li>
  );
}
