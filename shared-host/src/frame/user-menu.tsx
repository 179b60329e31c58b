import { useProfile } from '@ajour/shared-auth';
import type { RemoteLink } from '@ajour/shared-domain/federation';
import { type Action, Menu } from '@ajour/shared-ui';
import { ChevronsUpDown, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { RemoteIcon } from './remote-icon';
import styles from './sidebar.module.css';
import { useLabel, useT } from './texts';
import { useAccountDialogs } from './use-account-dialogs';

export function UserMenu({ links }: { links: readonly RemoteLink[] }): ReactNode {
  const t = useT();
  const labelOf = useLabel();
  const navigate = useNavigate();
  const { displayName } = useProfile();
  const account = useAccountDialogs();

  const actions: Action[] = [
    ...links.map(({ label, icon, path }) => ({
      label: labelOf(label),
      icon: () => <RemoteIcon icon={icon} />,
      onAction: () => void navigate(path),
    })),
    ...account.actions,
    { label: t('logOut'), icon: LogOut, onAction: () => void navigate('/logout') },
  ];
  const initials = displayName
    .split(' ')
    .slice(0, 2)
    .map((word) => [...word][0]);

  const content = (
    <>
      <span className={styles.avatar} aria-hidden>
        {initials}
      </span>
      <span>{displayName}</span>
      <ChevronsUpDown size={16} aria-hidden />
    </>
  );
  return (
    <>
      <Menu
        label={t('userMenu', { name: displayName })}
        actions={actions}
        trigger={{ content, className: styles.user }}
      />
      {account.dialog}
    </>
  );
}
