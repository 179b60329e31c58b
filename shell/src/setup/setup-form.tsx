import { useApi } from '@ajour/shared-auth';
import { HAND_OVER_PATH, MIN_PASSWORD_LENGTH } from '@ajour/shared-domain/accounts';
import { setUpAssociation } from '@ajour/shared-domain/organizations';
import { useSettings } from '@ajour/shared-host';
import { Button, Columns } from '@ajour/shared-ui';
import { Form, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { ChurchFields, likelyChurch } from './church-fields';

export function SetupForm({ token, onBack }: { token: string; onBack(): void }): ReactNode {
  const t = useT();
  const api = useApi();
  const needsPassword = !useSettings().oidc.isExternal;
  return (
    <Form
      schema={setUpAssociation.input}
      initial={{ token, ...likelyChurch(), password: needsPassword ? '' : undefined }}
      submitLabel={t('setup.submit')}
      actions={<Button label={t('setup.back')} onPress={onBack} />}
      onSubmit={async (input) => {
        const { signInUrl } = await api(setUpAssociation, input);
        // Should this fail, the sign-in page asks for the password.
        if (input.password) {
          const body = new URLSearchParams({ name: input.email, password: input.password });
          await fetch(HAND_OVER_PATH, { method: 'POST', body }).catch(() => undefined);
        }
        location.replace(signInUrl);
        // The form stays busy until the next page has come.
        await new Promise(() => undefined);
      }}
    >
      <h2>{t('setup.church')}</h2>
      <ChurchFields />
      <h2>{t('setup.administrator')}</h2>
      <Columns>
        <TextField name="firstName" label={t('setup.firstName')} autoComplete="given-name" />
        <TextField name="lastName" label={t('setup.lastName')} autoComplete="family-name" />
      </Columns>
      <TextField name="email" type="email" label={t('setup.email')} autoComplete="username" />
      {needsPassword && (
        <TextField
          name="password"
          type="password"
          label={t('setup.password')}
          hint={t('setup.passwordHint', { min: MIN_PASSWORD_LENGTH })}
          autoComplete="new-password"
        />
      )}
    </Form>
  );
}
