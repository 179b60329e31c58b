import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts/ui-texts';
import styles from './control.module.css';
import { Labelled, type Labels } from './labelled';

export interface Choice<Value> {
  value: Value;
  label: string;
}

export interface SelectProps<Value> extends Labels {
  choices: readonly Choice<Value>[];
  value: Value | undefined;
  onChange(value: NoInfer<Value>): void;
  onBlur?: (() => void) | undefined;
  isDisabled?: boolean | undefined;
}

/** The browser's own select, which is the best one on a phone. */
export function Select<Value extends string | number | null>({
  choices,
  value,
  onChange,
  onBlur,
  isDisabled,
  ...labels
}: SelectProps<Value>): ReactNode {
  const t = useT();
  const isChosen = choices.some((choice) => choice.value === value);
  return (
    <Labelled {...labels}>
      {(control) => (
        <div className={styles.adorned}>
          <select
            {...control}
            value={isChosen ? String(value) : ''}
            disabled={isDisabled}
            onBlur={onBlur}
            onChange={({ target }) =>
              onChange(choices.find((choice) => String(choice.value) === target.value)?.value as Value)
            }
          >
            {!isChosen && (
              <option value="" disabled>
                {t('choose')}
              </option>
            )}
            {choices.map((choice) => (
              <option key={choice.value} value={String(choice.value)}>
                {choice.label}
              </option>
            ))}
          </select>
          <ChevronDown size={16} aria-hidden />
        </div>
      )}
    </Labelled>
  );
}
