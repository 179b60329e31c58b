import { type IsoDate, isIsoDate } from '@ajour/shared-domain/dates';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts/ui-texts';
import controlStyles from '../widgets/control.module.css';
import { ErrorNotice } from '../widgets/error-notice';
import type { Labels } from '../widgets/labelled';
import { onDemand } from '../widgets/on-demand';
import type { DateBoxProps } from './date-segments';
import styles from './forms.module.css';

const segments = onDemand(() => import(/* webpackChunkName: 'date' */ './date-segments'));

/** A calendar date, typed in the locale's order or picked, and with `hasTime` a time of day to the minute. */
export function DateBox(props: DateBoxProps): ReactNode {
  const { label, hint } = props;
  const t = useT();
  const { data, error, refetch } = segments.useModule();
  if (data) return <data.DateSegments {...props} />;
  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  // An empty box holds the place, so that nothing shifts.
  return (
    <div className={controlStyles.field}>
      <span className={controlStyles.label}>{label}</span>
      <div role="status" aria-label={t('loading')} className={`${controlStyles.control} ${styles.awaited}`} />
      {hint && <span className={controlStyles.hint}>{hint}</span>}
    </div>
  );
}

/** A date that filters a page. It reports only whole dates, not the steps of typing one. */
export function DateFilter({
  value,
  onChange,
  ...labels
}: Labels & { value: IsoDate; onChange(value: IsoDate): void }): ReactNode {
  const [draft, setDraft] = useState<{ date: IsoDate | null }>();
  return (
    <DateBox
      {...labels}
      value={draft ? draft.date : value}
      onBlur={() => setDraft(undefined)}
      onChange={(date) => {
        setDraft({ date });
        if (date && isIsoDate(date)) onChange(date);
      }}
    />
  );
}
