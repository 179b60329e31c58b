import { Button, Inline, Muted, Notice } from '@ajour/shared-ui';
import { DateBox, NumberBox, useField, useFormValue } from '@ajour/shared-ui/forms';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';
import styles from './milestones-field.module.css';

interface Typed {
  date: string | null;
  percentage: number | null;
}

export function MilestonesField(): ReactNode {
  const t = useT();
  const { value = [], onChange, error } = useField<Typed[]>('milestones', { atOnce: true });
  const endTarget = useFormValue<string | null>('endTargetDateTimeLocal') ?? null;
  // A half-typed date lives in its box, so each box must stay with its own row.
  const [keys, setKeys] = useState(() => value.map((_, index) => index));
  const change = (index: number, changes: Partial<Typed>): void =>
    onChange(value.map((milestone, place) => (place === index ? { ...milestone, ...changes } : milestone)));

  /** The first to be added is the final one, and later ones go before it. */
  function add(): void {
    const place = Math.max(0, value.length - 1);
    const added = value.length === 0 ? { date: endTarget, percentage: 100 } : { date: null, percentage: null };
    setKeys(keys.toSpliced(place, 0, Math.max(-1, ...keys) + 1));
    onChange(value.toSpliced(place, 0, added));
  }

  return (
    <fieldset className={styles.milestones}>
      <legend>{t('seasons.milestones')}</legend>
      <Muted>{t(value.length > 0 ? 'seasons.ownHint' : 'seasons.monthlyHint')}</Muted>
      {value.map(({ date, percentage }, index) => (
        <div key={keys[index]} className={styles.row}>
          <DateBox
            label={t('seasons.milestone', { number: index + 1 })}
            value={date}
            onChange={(next) => change(index, { date: next })}
          />
          <NumberBox
            label={t('seasons.dueByThen')}
            unit="%"
            max={100}
            decimals={2}
            value={percentage}
            onChange={(next) => change(index, { percentage: next })}
          />
          <Button
            label={t('seasons.removeMilestone', { number: index + 1 })}
            icon={X}
            iconOnly="always"
            variant="quiet"
            onPress={() => {
              setKeys(keys.toSpliced(index, 1));
              onChange(value.toSpliced(index, 1));
            }}
          />
        </div>
      ))}
      {error && (
        <Notice kind="error">
          {value.some(({ date, percentage }) => !date || percentage === null)
            ? t('seasons.milestoneUnfinished')
            : error}
        </Notice>
      )}
      <Inline>
        <Button label={t('seasons.addMilestone')} icon={Plus} onPress={add} />
      </Inline>
    </fieldset>
  );
}
