import type { TeamOverview } from '@ajour/shared-domain/association';
import { Card, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import styles from './team-chart.module.css';
import { isBehind, shareOf } from './team-figures';
import { useT } from './texts';

/** A column for each team with targets, lowest first. It shows percentages, which need no common currency. */
export function TeamChart({ teams }: { teams: readonly TeamOverview[] }): ReactNode {
  const t = useT();
  const { percent } = useFormat();
  const columns = teams
    .filter(({ totalTarget }) => totalTarget > 0)
    .map((team) => ({ team, paid: shareOf(team, 'totalPaid') ?? 0, due: shareOf(team, 'totalDue') ?? 0 }))
    .sort((one, other) => one.paid - other.paid);
  if (columns.length < 2) return null;
  const top = Math.max(1, ...columns.flatMap(({ paid, due }) => [Math.min(paid, 100), due]));
  const heightOf = (share: number): string => `${Math.max(0, Math.min(share / top, 1)) * 100}%`;

  return (
    <Card title={t('chart.title')} action={<span className={styles.legend}>{t('chart.line')}</span>}>
      <div role="img" aria-label={t('chart.description')} className={styles.chart}>
        {columns.map(({ team, paid, due }) => (
          <div key={team.teamId} className={styles.column} title={`${team.name}: ${percent(paid)}`}>
            <div className={styles.plot}>
              <div className={styles.bar} data-behind={isBehind(team)} style={{ height: heightOf(paid) }} />
              <div className={styles.due} style={{ bottom: heightOf(due) }} />
            </div>
            <span className={styles.name}>{team.name}</span>
          </div>
        ))}
      </div>
    </Card>
  );
}
