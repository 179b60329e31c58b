import {
  calendarYear,
  isIsoDate,
  PERIOD_PRESETS,
  type Period,
  type PeriodPreset,
  presetPeriod,
} from '@ajour/shared-domain/dates';
import { type ReactNode, useState } from 'react';
import { useFormat } from '../texts/format';
import { useProblemText } from '../texts/problems';
import { useT } from '../texts/ui-texts';
import { Select } from '../widgets/select';
import { useSearchParam } from '../widgets/use-search-param';
import { DateFilter } from './date-box';

export interface PeriodState {
  period: Period;
  choice: PeriodPreset | 'given' | 'custom';
  /** The label of the page's own period, which is chosen until the user picks another. */
  givenLabel: string | undefined;
  select(choice: PeriodPreset | Period | undefined): void;
}

/** The period in the address: a preset, two dates, or else the page's own, such as its season. */
export function usePeriod(given?: Period & { label: string }): PeriodState {
  const { today } = useFormat();
  const [text, setText] = useSearchParam('period');
  const [from = '', to = ''] = text?.split('_') ?? [];
  const preset = PERIOD_PRESETS.find((candidate) => candidate === text);
  const state = {
    givenLabel: given?.label,
    select: (choice: PeriodPreset | Period | undefined) =>
      setText(typeof choice === 'object' ? `${choice.from}_${choice.to}` : choice),
  };
  if (preset) return { ...state, choice: preset, period: presetPeriod(preset, today) };
  if (isIsoDate(from) && isIsoDate(to) && from <= to) return { ...state, choice: 'custom', period: { from, to } };
  if (given) return { ...state, choice: 'given', period: { from: given.from, to: given.to } };
  return { ...state, choice: 'thisYear', period: calendarYear(Number(today.slice(0, 4))) };
}

export function PeriodFilter({ state: { period, choice, givenLabel, select } }: { state: PeriodState }): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  // A range that ends before it starts stays here, and the page keeps the last good one.
  const [backwards, setBackwards] = useState<Period>();
  const shown = backwards ?? period;
  const change = (next: Period): void => {
    setBackwards(next.from > next.to ? next : undefined);
    if (next.from <= next.to) select(next);
  };
  const choices = [
    ...(givenLabel ? [{ value: 'given' as const, label: givenLabel }] : []),
    ...[...PERIOD_PRESETS, 'custom' as const].map((value) => ({ value, label: t(`period.${value}`) })),
  ];

  return (
    <>
      <Select
        label={t('period.label')}
        choices={choices}
        value={choice}
        onChange={(next) => {
          setBackwards(undefined);
          select(next === 'custom' ? period : next === 'given' ? undefined : next);
        }}
      />
      {choice === 'custom' && (
        <>
          <DateFilter label={t('period.from')} value={shown.from} onChange={(from) => change({ ...shown, from })} />
          <DateFilter
            label={t('period.to')}
            value={shown.to}
            onChange={(to) => change({ ...shown, to })}
            error={backwards && textOf({ code: 'endBeforeStart' })}
          />
        </>
      )}
    </>
  );
}
