import { type ReactNode, useState } from 'react';
import { useFormat } from '../texts/format';
import controlStyles from '../widgets/control.module.css';
import { Labelled, type Labels } from '../widgets/labelled';
import styles from './forms.module.css';
import { readTypedNumber } from './typed-number';

export interface NumberLimits {
  min?: number | undefined;
  max?: number | undefined;
  decimals?: 0 | 2;
  unit?: string | undefined;
}

interface Props extends Labels, NumberLimits {
  value: number | null | undefined;
  /** Null for an empty box, and NaN while the text is not a number. */
  onChange(value: number | null): void;
  onBlur?: (() => void) | undefined;
  isDisabled?: boolean | undefined;
}

/** Takes typing only within its limits, and strips a leading zero. */
export function NumberBox({
  value,
  onChange,
  onBlur,
  isDisabled,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
  decimals = 0,
  unit,
  ...labels
}: Props): ReactNode {
  const format = useFormat();
  // The text as typed, kept for as long as it still stands for the value.
  const [typed, setTyped] = useState<{ text: string; value: number | null }>();
  const written =
    typeof value === 'number'
      ? format.number(value, {
          minimumFractionDigits: Number.isInteger(value) ? 0 : decimals,
          maximumFractionDigits: 20,
        })
      : '';

  function type(input: string): void {
    const text = input.replace(/^([-−]?)0+(?=\d)/, '$1');
    const number = text.trim() === '' ? null : readTypedNumber(text, format.tag);
    const allowed = new RegExp(`^${min < 0 ? '[-−]?' : ''}[\\d\\s${decimals > 0 ? '.,' : ''}]*$`);
    // A value below a minimum above 0 may be the start of one that is within it.
    if (!allowed.test(text) || (number !== null && (number > max || number < Math.min(min, 0)))) return;
    setTyped({ text, value: number });
    onChange(number);
  }

  return (
    <Labelled {...labels}>
      {(control) => (
        <div className={`${controlStyles.adorned} ${styles.number}`} data-unit={unit?.length}>
          <input
            {...control}
            inputMode={decimals > 0 ? 'decimal' : 'numeric'}
            autoComplete="off"
            disabled={isDisabled}
            value={
              typed && Object.is(typed.value, value ?? null) ? typed.text : decimals > 0 ? written : String(value ?? '')
            }
            onChange={({ target }) => type(target.value)}
            onBlur={() => {
              if (!Number.isNaN(value)) setTyped(undefined);
              onBlur?.();
            }}
          />
          {unit && <span>{unit}</span>}
        </div>
      )}
    </Labelled>
  );
}
