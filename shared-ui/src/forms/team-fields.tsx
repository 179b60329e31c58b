import type { ReactNode } from 'react';
import { useFormat } from '../texts/format';
import { SelectField } from './fields';
import { useFormValue } from './form-state';

interface Props {
  name: string;
  label: string;
  hint?: string | undefined;
  isDisabled?: boolean | undefined;
}

export function TimeZoneField(props: Props): ReactNode {
  // A stored zone may be known to this browser under another name.
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), useFormValue<string>(props.name) ?? 'UTC']);
  return (
    <SelectField {...props} choices={[...zones].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))} />
  );
}

export function CurrencyField(props: Props): ReactNode {
  const names = new Intl.DisplayNames(useFormat().tag, { type: 'currency' });
  return (
    <SelectField
      {...props}
      choices={Intl.supportedValuesOf('currency').map((code) => ({
        value: code,
        label: `${code} – ${names.of(code)}`,
      }))}
    />
  );
}
