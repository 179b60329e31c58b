import { useProfile } from '@ajour/shared-auth';
import type { RemoteLink } from '@ajour/shared-domain/federation';
import type { Action } from '@ajour/shared-ui';
import type { MenuPopup } from '@ajour/shared-ui/menu-popup';
import { ChevronsUpDown, LogOut } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { notifyError } from '../notifications';
import { RemoteIcon } from './remote-icon';
import styles from './sidebar.module.css';
import { useLabel, useT } from './texts';
import { useAccountDialogs } from './use-account-dialogs';

type Focus = 'first' | 'last' | true;

export function UserMenu({ links }: { links: readonly RemoteLink[] }): ReactNode {
  const t = useT();
  const labelOf = useLabel();
  const navigate = useNavigate();
  const { displayName } = useProfile();
  const account = useAccountDialogs();
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState<{ Popup: typeof MenuPopup; autoFocus: Focus }>();
  const close = (): void => setOpened(undefined);

  // A menu is a lot of code, so the navigation does not wait for it. It comes with the first remote.
  const open = (autoFocus: Focus): void =>
    void import('@ajour/shared-ui/menu-popup').then(
      (module) => setOpened({ Popup: module.MenuPopup, autoFocus }),
      notifyError,
    );

  function openByArrow(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    open(event.key === 'ArrowDown' ? 'first' : 'last');
  }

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

  return (
    <>
      <button
        ref={button}
        id={id}
        type="button"
        className={styles.user}
        aria-label={t('userMenu', { name: displayName })}
        aria-haspopup="menu"
        aria-expanded={opened !== undefined}
        // A key's click counts none.
        onClick={({ detail }) => open(detail === 0 ? 'first' : true)}
        onKeyDown={openByArrow}
      >
        <span className={styles.avatar} aria-hidden>
          {initials}
        </span>
        <span>{displayName}</span>
        <ChevronsUpDown size={16} aria-hidden />
      </button>
      {opened && (
        <opened.Popup
          actions={actions}
          popover={{
            placement: 'top start',
            triggerRef: button,
            isOpen: true,
            onOpenChange: close,
            'aria-labelledby': id,
          }}
          menu={{ 'aria-labelledby': id, autoFocus: opened.autoFocus, onClose: close }}
        />
      )}
      {account.dialog}
    </>
  );
}
