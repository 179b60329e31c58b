import { CALCULATION_MODE, type CalculationMode } from '@ajour/shared-domain/clubs';
import { useField } from '@ajour/shared-ui/forms';
import { type ReactNode, useId } from 'react';
import { useT } from '../texts';
import styles from './mode-field.module.css';

/** The calculation modes side by side, each with the sentence that explains it. */
export function ModeField(): ReactNode {
  const t = useT();
  const group = useId();
  const { value, onChange } = useField<CalculationMode>('calculationMode');
  return (
    <fieldset className={styles.modes}>
      <legend>{t('modes.label')}</legend>
      {Object.values(CALCULATION_MODE).map((mode) => (
        <label key={mode}>
          <input type="radio" name={group} checked={mode === value} onChange={() => onChange(mode)} />
          <strong>{t(`modes.name${mode}`)}</strong> <span>{t(`modes.text${mode}`)}</span>
        </label>
      ))}
    </fieldset>
  );
}
