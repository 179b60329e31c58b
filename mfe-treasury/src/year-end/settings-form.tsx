import { useAction } from '@ajour/shared-auth';
import { TAX_COUNTRIES, type TaxSettings, updateTaxSettings } from '@ajour/shared-domain/tax';
import { Columns } from '@ajour/shared-ui';
import { CheckboxField, DateField, FormDialog, SelectField, TextField, useFormValue } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function SettingsForm({ settings, onClose }: { settings: TaxSettings; onClose(): void }): ReactNode {
  const t = useT();
  const save = useAction(updateTaxSettings);
  return (
    <FormDialog
      title={t('settings.title')}
      schema={updateTaxSettings.input}
      initial={settings}
      onSubmit={save}
      onClose={onClose}
    >
      <SelectField
        name="country"
        label={t('settings.country')}
        choices={TAX_COUNTRIES.map((value) => ({ value, label: t(`countries.${value}`) }))}
      />
      <CountryFields />
    </FormDialog>
  );
}

function CountryFields(): ReactNode {
  const t = useT();
  const country = useFormValue<TaxSettings['country']>('country');
  const isProvisional = useFormValue<boolean>('isProvisional');
  if (country !== 'NO' && country !== 'DE') return null;
  return (
    <>
      <TextField name="name" label={t('settings.name')} />
      {country === 'NO' ? (
        <>
          <TextField name="organizationNumber" label={t('settings.organizationNumber')} />
          <TextField name="contact" label={t('settings.contact')} />
          <TextField name="email" type="email" label={t('settings.email')} />
        </>
      ) : (
        <>
          <TextField name="address" label={t('settings.address')} rows={2} />
          <TextField name="city" label={t('settings.city')} />
          <TextField name="purposes" label={t('settings.purposes')} hint={t('settings.purposesHint')} />
          <Columns>
            <TextField name="taxOffice" label={t('settings.taxOffice')} />
            <TextField name="taxNumber" label={t('settings.taxNumber')} />
          </Columns>
          <CheckboxField name="isProvisional" label={t('settings.isProvisional')} />
          <Columns>
            <DateField name="noticeDate" label={t('settings.noticeDate')} />
            {!isProvisional && <TextField name="assessmentPeriod" label={t('settings.assessmentPeriod')} />}
          </Columns>
        </>
      )}
    </>
  );
}
