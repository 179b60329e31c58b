import { DueMarkKey, ProgressBar, Stack } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './board.module.css';
import type { Figure } from './dashboard-items';

export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  if (figures.length === 0) return null;
  return (
    <Stack gap="tight">
      <dl className={styles.figures}>
        {figures.map(({ label, value, progress, notes = [], to }) => (
          <div key={label}>
            <dt>{to ? <Link to={to}>{label}</Link> : label}</dt>
            <dd className={styles.value}>{value}</dd>
            {progress && (
              <dd className={styles.bar}>
                <ProgressBar label={label} {...progress} />
              </dd>
            )}
            {notes.map((note) => (
              <dd key={note}>{note}</dd>
            ))}
          </div>
        ))}
      </dl>
      {figures.some(({ progress }) => progress?.due !== undefined) && <DueMarkKey />}
    </Stack>
  );
}
