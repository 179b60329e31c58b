import type { ReactNode } from 'react';
import styles from './forms.module.css';

interface Props {
  label: string;
  value: boolean | undefined;
  onChange(value: boolean): void;
  isDisabled?: boolean | undefined;
}

export function Checkbox({ label, value, onChange, isDisabled }: Props): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input
        type="checkbox"
        checked={value ?? false}
        disabled={isDisabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}
