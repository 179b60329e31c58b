import { useApi, useProfile } from '@ajour/shared-auth';
import { changePassword, MIN_PASSWORD_LENGTH } from '@ajour/shared-domain/accounts';
import { Muted } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useHost } from '../host-context';
import { useT } from './texts';

export function PasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const api = useApi();
  const { session } = useHost();
  const { loginName } = useProfile();
  return (
    <FormDialog
      title={t('password.title')}
      schema={changePassword.input}
      initial={{}}
      onSubmit={(input) => api(changePassword, input).then(() => void session.signIn({ name: loginName }))}
      onClose={onClose}
    >
      <Muted>{t('password.consequence')}</Muted>
      <TextField
        name="currentPassword"
        type="password"
        autoComplete="current-password"
        label={t('password.current')}
        autoFocus
      />
      <TextField
        name="newPassword"
        type="password"
        autoComplete="new-password"
        label={t('password.new')}
        hint={t('password.hint', { min: MIN_PASSWORD_LENGTH })}
      />
    </FormDialog>
  );
}
