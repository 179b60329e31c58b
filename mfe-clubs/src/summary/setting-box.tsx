import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import { useFormat } from '@ajour/shared-ui';
import { NumberBox } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import type { Typed } from './draft';

interface Props {
  label: string;
  typed: Typed;
  isLabelHidden?: boolean;
  isDisabled?: boolean;
  error?: string | undefined;
  onChange(typed: Typed): void;
  onBlur?(): void;
}

/** The percentage or the cap, whichever the mode has. */
export function SettingBox({ typed: { mode, value }, onChange, ...box }: Props): ReactNode {
  const { currency } = useFormat();
  const limits = mode === 'percentage' ? { unit: '%', max: 100 } : { unit: currency, max: MAX_AMOUNT };
  return (
    <NumberBox {...box} {...limits} decimals={2} value={value} onChange={(next) => onChange({ mode, value: next })} />
  );
}
