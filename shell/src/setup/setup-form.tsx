import { useApi } from '@ajour/shared-auth';
import { MIN_PASSWORD_LENGTH } from '@ajour/shared-domain/accounts';
import { setUpAssociation } from '@ajour/shared-domain/organizations';
import { useSettings } from '@ajour/shared-host';
import { Button, Columns } from '@ajour/shared-ui';
import { CurrencyField, Form, TextField, TimeZoneField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

const CURRENCY_IN: Record<string, string> = { 'Europe/Oslo': 'NOK', 'Europe/Warsaw': 'PLN', 'Europe/London': 'GBP' };

export function SetupForm({ token, onBack }: { token: string; onBack(): void }): ReactNode {
  const t = useT();
  const api = useApi();
  const needsPassword = !useSettings().oidc.isExternal;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <Form
      schema={setUpAssociation.input}
      initial={{ token, timeZone, currency: CURRENCY_IN[timeZone], password: needsPassword ? '' : undefined }}
      submitLabel={t('setup.submit')}
      actions={<Button label={t('setup.back')} onPress={onBack} />}
      onSubmit={async (input) => {
        location.replace((await api(setUpAssociation, input)).signInUrl);
        // The form stays busy until the next page has come.
        await new Promise(() => undefined);
      }}
    >
      <h2>{t('setup.church')}</h2>
      <TextField name="churchName" label={t('setup.churchName')} autoFocus />
      <Columns>
        <TimeZoneField name="timeZone" label={t('setup.timeZone')} />
        <CurrencyField name="currency" label={t('setup.currency')} />
      </Columns>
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
