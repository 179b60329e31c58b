import { useProfile } from '@ajour/shared-auth';
import type { Action } from '@ajour/shared-ui';
import { KeyRound, Languages, SunMoon } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { notifyError } from '../notifications';
import { useT } from './texts';

export interface AccountDialogs {
  /** Language, the theme, and Change password for a login that has one. */
  actions: Action[];
  /** The one that is open, for the caller to draw. */
  dialog: ReactNode;
}

export function useAccountDialogs(): AccountDialogs {
  const t = useT();
  const { hasPassword } = useProfile();
  const [{ Open }, setDialog] = useState<{ Open?: ComponentType<{ onClose(): void }> }>({});

  // Each is fetched only for whoever needs it.
  const openLanguageDialog = (): void =>
    void import('./language-dialog').then(({ LanguageDialog }) => setDialog({ Open: LanguageDialog }), notifyError);
  const openThemeDialog = (): void =>
    void import('./theme-dialog').then(({ ThemeDialog }) => setDialog({ Open: ThemeDialog }), notifyError);
  const openPasswordDialog = (): void =>
    void import('./password-dialog').then(({ PasswordDialog }) => setDialog({ Open: PasswordDialog }), notifyError);

  return {
    actions: [
      { label: t('language.title'), icon: Languages, onAction: openLanguageDialog },
      { label: t('theme.title'), icon: SunMoon, onAction: openThemeDialog },
      ...(hasPassword ? [{ label: t('password.title'), icon: KeyRound, onAction: openPasswordDialog }] : []),
    ],
    dialog: Open && <Open onClose={() => setDialog({})} />,
  };
}
