import { useProfile } from '@ajour/shared-auth';
import { type Action, currentLocale } from '@ajour/shared-ui';
import { KeyRound, Languages, ShieldCheck, SunMoon } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useSettings } from '../host-context';
import { notifyError } from '../notifications';
import { useT } from './texts';

export interface AccountDialogs {
  /** Language, the theme, and the ways to change how the login signs in. */
  actions: Action[];
  /** The one that is open, for the caller to draw. */
  dialog: ReactNode;
}

export function useAccountDialogs(): AccountDialogs {
  const t = useT();
  const { hasPassword } = useProfile();
  const { isExternal, authority } = useSettings().oidc;
  const [{ Open }, setDialog] = useState<{ Open?: ComponentType<{ onClose(): void }> }>({});

  // Each is fetched only for whoever needs it.
  const openLanguageDialog = (): void =>
    void import('./language-dialog').then(({ LanguageDialog }) => setDialog({ Open: LanguageDialog }), notifyError);
  const openThemeDialog = (): void =>
    void import('./theme-dialog').then(({ ThemeDialog }) => setDialog({ Open: ThemeDialog }), notifyError);
  const openPasswordDialog = (): void =>
    void import('./password-dialog').then(({ PasswordDialog }) => setDialog({ Open: PasswordDialog }), notifyError);

  // A page of the server's own. Its address is written out, since its module would bring the schema library.
  const openSecurity = (): void => location.assign(new URL(`/sign-in/security?locale=${currentLocale()}`, authority));

  return {
    actions: [
      { label: t('language.title'), icon: Languages, onAction: openLanguageDialog },
      { label: t('theme.title'), icon: SunMoon, onAction: openThemeDialog },
      ...(hasPassword ? [{ label: t('password.title'), icon: KeyRound, onAction: openPasswordDialog }] : []),
      ...(isExternal ? [] : [{ label: t('security'), icon: ShieldCheck, onAction: openSecurity }]),
    ],
    dialog: Open && <Open onClose={() => setDialog({})} />,
  };
}
