import type { ReactNode } from 'react';
import styles from './control.module.css';
import type { Choice } from './select';

interface Props<Value> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
  isDisabled?: boolean | undefined;
}

/** A few buttons of which one is pressed. */
export function Segments<Value extends string | number>({
  label,
  choices,
  value,
  onChange,
  isDisabled,
}: Props<Value>): ReactNode {
  return (
    <fieldset aria-label={label} disabled={isDisabled} className={styles.segments}>
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </fieldset>
  );
}
