import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import type { ReactNode } from 'react';
import { useFormat } from '../texts/format';
import controlStyles from '../widgets/control.module.css';
import { Labelled } from '../widgets/labelled';
import { type Choice, Select } from '../widgets/select';
import { Checkbox } from './checkbox';
import { DateBox } from './date-box';
import { useField } from './form-state';
import { NumberBox, type NumberLimits } from './number-box';

interface FieldProps {
  name: string;
  label: string;
  hint?: string | undefined;
  isDisabled?: boolean | undefined;
}

interface TextFieldProps extends FieldProps {
  type?: 'text' | 'email' | 'tel' | 'password' | 'url' | 'time';
  /** Above 1, the field takes several lines. */
  rows?: number;
  autoComplete?: string;
  autoFocus?: boolean;
}

export function TextField({
  name,
  label,
  hint,
  isDisabled,
  type = 'text',
  rows = 1,
  autoComplete = 'off',
  autoFocus,
}: TextFieldProps): ReactNode {
  const { value, onChange, onBlur, error } = useField<string | null>(name);
  const input = { value: value ?? '', onBlur, disabled: isDisabled, autoComplete, autoFocus };
  return (
    <Labelled label={label} hint={hint} error={error}>
      {(control) =>
        rows > 1 ? (
          <textarea {...control} {...input} rows={rows} onChange={({ target }) => onChange(target.value)} />
        ) : (
          <input {...control} {...input} type={type} onChange={({ target }) => onChange(target.value)} />
        )
      }
    </Labelled>
  );
}

export function NumberField({ name, ...props }: FieldProps & NumberLimits): ReactNode {
  return <NumberBox {...props} {...useField<number | null>(name)} />;
}

export function MoneyField(props: FieldProps & Pick<NumberLimits, 'min' | 'max'>): ReactNode {
  return <NumberField min={0} max={MAX_AMOUNT} decimals={2} unit={useFormat().currency} {...props} />;
}

export function DateField({ name, ...props }: FieldProps): ReactNode {
  return <DateBox {...props} {...useField<string | null>(name, { atOnce: true })} />;
}

/** Wall-clock time, as `field.dateTime` takes it. */
export function DateTimeField({ name, ...props }: FieldProps): ReactNode {
  return <DateBox hasTime {...props} {...useField<string | null>(name, { atOnce: true })} />;
}

export function SelectField<Value extends string | number | null>({
  name,
  ...props
}: FieldProps & { choices: readonly Choice<Value>[] }): ReactNode {
  return <Select {...props} {...useField<Value>(name, { atOnce: true })} />;
}

export function CheckboxField({ name, label, hint, isDisabled }: FieldProps): ReactNode {
  const { value, onChange, error } = useField<boolean>(name);
  return (
    <div className={controlStyles.field}>
      <Checkbox label={label} value={value} onChange={onChange} isDisabled={isDisabled} />
      {(error ?? hint) && <span className={error ? controlStyles.error : controlStyles.hint}>{error ?? hint}</span>}
    </div>
  );
}
