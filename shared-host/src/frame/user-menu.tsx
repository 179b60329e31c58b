import { useProfile } from '@ajour/shared-auth';
import type { RemoteLink } from '@ajour/shared-domain/federation';
import { Menu } from '@ajour/shared-ui';
import { ChevronsUpDown, KeyRound, Languages, LogOut } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { notifyError } from '../notifications';
import { LanguageDialog } from './language-dialog';
import { RemoteIcon } from './navigation-link';
import styles from './sidebar.module.css';
import { useLabel, useT } from './texts';

export function UserMenu({ links }: { links: readonly RemoteLink[] }): ReactNode {
  const t = useT();
  const labelOf = useLabel();
  const navigate = useNavigate();
  const { displayName, hasPassword } = useProfile();
  const [{ Open }, setDialog] = useState<{ Open?: ComponentType<{ onClose(): void }> }>({});
  const initials = displayName
    .split(' ')
    .slice(0, 2)
    .map((word) => [...word][0]);

  // The forms are fetched only for whoever needs them.
  const openPasswordDialog = (): void =>
    void import('./password-dialog').then(({ PasswordDialog }) => setDialog({ Open: PasswordDialog }), notifyError);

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
        trigger={{ content, className: styles.user }}
        actions={[
          ...links.map(({ label, icon, path }) => ({
            label: labelOf(label),
            icon: () => <RemoteIcon icon={icon} />,
            onAction: () => void navigate(path),
          })),
          { label: t('language.title'), icon: Languages, onAction: () => setDialog({ Open: LanguageDialog }) },
          hasPassword && { label: t('password.title'), icon: KeyRound, onAction: openPasswordDialog },
          { label: t('logOut'), icon: LogOut, onAction: () => void navigate('/logout') },
        ]}
      />
      {Open && <Open onClose={() => setDialog({})} />}
    </>
  );
}
