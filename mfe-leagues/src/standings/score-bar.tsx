import { FEWEST_COUNTED, type LeagueSummary, type Placing } from '@ajour/shared-domain/leagues';
import { useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './standings.module.css';

interface Props {
  league: LeagueSummary;
  placing: Placing;
  /** The score that fills the bar. */
  full?: number;
}

/** A score as a bar in its league's colours, or the reason that there is none. */
export function ScoreBar({ league, placing: { score, isWithheld }, full = 100 }: Props): ReactNode {
  const t = useT();
  const { percent } = useFormat();
  if (score === null) {
    const reason = isWithheld ? t('standings.withheld', { fewest: FEWEST_COUNTED }) : t('standings.nobodyCounted');
    return <p className={styles.noScore}>{reason}</p>;
  }
  const fill = {
    width: `${Math.max(0, Math.min(1, score / full)) * 100}%`,
    backgroundImage: `linear-gradient(to right, ${league.colorCodeStart}, ${league.colorCodeEnd})`,
  };
  return (
    <div className={styles.score}>
      <div className={styles.track}>
        <div style={fill} />
      </div>
      <strong>{percent(score)}</strong>
    </div>
  );
}
