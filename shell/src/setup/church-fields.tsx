import { Columns } from '@ajour/shared-ui';
import { CurrencyField, TextField, TimeZoneField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

const CURRENCY_IN: Record<string, string> = { 'Europe/Oslo': 'NOK', 'Europe/Warsaw': 'PLN', 'Europe/London': 'GBP' };

/** The browser's zone, and its currency where that is plain. */
export function likelyChurch(): { timeZone: string; currency: string | undefined } {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return { timeZone, currency: CURRENCY_IN[timeZone] };
}

export function ChurchFields(): ReactNode {
  const t = useT();
  return (
    <>
      <TextField name="churchName" label={t('setup.churchName')} autoFocus />
      <Columns>
        <TimeZoneField name="timeZone" label={t('setup.timeZone')} />
        <CurrencyField name="currency" label={t('setup.currency')} />
      </Columns>
    </>
  );
}
