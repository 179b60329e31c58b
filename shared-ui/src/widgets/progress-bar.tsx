import type { ReactNode } from 'react';
import { useFormat } from '../texts/format';
import { useT } from '../texts/ui-texts';
import styles from './progress-bar.module.css';

interface Props {
  label: string;
  /** Percentages. The bar is full at 100, and the figure goes on. */
  value: number;
  due?: number | undefined;
  isBehind?: boolean | undefined;
}

/** A status: a bar with a mark at what is due, and its figure. */
export function ProgressBar({ label, value, due, isBehind }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  const within = (percentage: number): number => Math.max(0, Math.min(100, percentage));
  const figure = format.percent(value);
  return (
    <div
      className={styles.progress}
      role="progressbar"
      aria-label={label}
      aria-valuenow={within(value)}
      aria-valuetext={due === undefined ? figure : t('progressWithDue', { value: figure, due: format.percent(due) })}
    >
      <div className={styles.track}>
        <div className={styles.fill} data-behind={isBehind} style={{ width: `${within(value)}%` }} />
        {due !== undefined && <div className={styles.mark} style={{ left: `${within(due)}%` }} />}
      </div>
      <span className={styles.figure}>{figure}</span>
    </div>
  );
}

/** Says what the mark means. A page shows it once, by its first bar. */
export function DueMarkKey(): ReactNode {
  const t = useT();
  return <p className={styles.key}>{t('dueMark')}</p>;
}
