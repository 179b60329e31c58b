import { useCall } from '@ajour/shared-auth';
import { getProfile } from '@ajour/shared-domain/access';
import type { NavigationEntry } from '@ajour/shared-domain/federation';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import styles from './sidebar.module.css';
import { useLabel } from './texts';

/** A remote's icon comes as an image, and takes the colour of the text. */
export function RemoteIcon({ icon }: { icon: string }): ReactNode {
  return <span aria-hidden className={styles.icon} style={{ maskImage: `url(${JSON.stringify(icon)})` }} />;
}

function Count({ address }: { address: string }): ReactNode {
  const count: unknown = useCall({ ...getProfile, api: 'admin', path: address }, {}).data;
  return typeof count === 'number' && count > 0 && <span className={styles.count}>{count}</span>;
}

export function NavigationLink({ entry }: { entry: NavigationEntry }): ReactNode {
  const labelOf = useLabel();
  return (
    <li>
      <NavLink to={entry.path} className={styles.link}>
        <RemoteIcon icon={entry.icon} />
        {labelOf(entry.label)}
        {entry.count && <Count address={entry.count} />}
      </NavLink>
    </li>
  );
}
