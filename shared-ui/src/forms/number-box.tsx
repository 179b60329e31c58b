import { type ReactNode, useState } from 'react';
import { useFormat } from '../texts/format';
import { useProblemText } from '../texts/problems';
import controlStyles from '../widgets/control.module.css';
import { Labelled, type Labels } from '../widgets/labelled';
import { afterPress } from './after-press';
import styles from './forms.module.css';
import { numberProblem, readTypedNumber } from './typed-number';

export interface NumberLimits {
  min?: number | undefined;
  max?: number | undefined;
  decimals?: 0 | 2;
  unit?: string | undefined;
}

interface Props extends Labels, NumberLimits {
  value: number | null | undefined;
  /** Null for an empty box, and NaN while the text is not a number within the limits. */
  onChange(value: number | null): void;
  onBlur?: (() => void) | undefined;
  isDisabled?: boolean | undefined;
}

/** Shows what was typed, less a leading zero, and names the limit that it breaks. */
export function NumberBox({
  value,
  onChange,
  onBlur,
  isDisabled,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
  decimals = 0,
  unit,
  error,
  ...labels
}: Props): ReactNode {
  const format = useFormat();
  const textOf = useProblemText();
  const limits = { min, max, decimals };
  // The text as typed, kept for as long as it still stands for the value.
  const [typed, setTyped] = useState<{ text: string; value: number | null; isLeft?: boolean }>();
  const written =
    typeof value === 'number' && !Number.isNaN(value)
      ? format.number(value, {
          useGrouping: decimals > 0,
          minimumFractionDigits: Number.isInteger(value) ? 0 : decimals,
          maximumFractionDigits: 20,
        })
      : '';

  const current = typed && Object.is(typed.value, value ?? null) ? typed : undefined;
  const problem = current && numberProblem(current.text, format.tag, limits);
  // More keys cannot bring a number back under its maximum. Any other text may be the start of a good one.
  const isNamed = problem && (problem.code === 'aboveMaximum' || current.isLeft || error !== undefined);

  function type(input: string): void {
    const text = input.replace(/^([-−]?)0+(?=\d)/, '$1');
    const isRefused = numberProblem(text, format.tag, limits) !== undefined;
    const number = text.trim() === '' ? null : isRefused ? Number.NaN : readTypedNumber(text, format.tag);
    setTyped({ text, value: number });
    onChange(number);
  }

  return (
    <Labelled {...labels} error={isNamed ? textOf(problem) : error}>
      {(control) => (
        <div className={`${controlStyles.adorned} ${styles.number}`} data-unit={unit?.length}>
          <input
            {...control}
            inputMode={decimals > 0 ? 'decimal' : 'numeric'}
            autoComplete="off"
            disabled={isDisabled}
            value={current?.text ?? written}
            onChange={({ target }) => type(target.value)}
            onBlur={() => {
              if (problem) afterPress(() => setTyped((last) => last && { ...last, isLeft: true }));
              else setTyped(undefined);
              onBlur?.();
            }}
          />
          {unit && <span>{unit}</span>}
        </div>
      )}
    </Labelled>
  );
}
