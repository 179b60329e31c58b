import { type ReactNode, useId } from 'react';
import styles from './control.module.css';

export interface Labels {
  label: string;
  isLabelHidden?: boolean | undefined;
  hint?: string | undefined;
  error?: string | undefined;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

/** Puts a label above a native control, and its error or hint below. */
export function Labelled({
  label,
  isLabelHidden,
  hint,
  error,
  children,
}: Labels & { children(control: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  const message = error ?? hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={isLabelHidden ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': Boolean(error),
        'aria-describedby': message && `${id}-message`,
      })}
      {message && (
        <span id={`${id}-message`} className={error ? styles.error : styles.hint}>
          {message}
        </span>
      )}
    </div>
  );
}
