import type { StandingsRow } from '@ajour/shared-domain/leagues';
import { useFormat } from '@ajour/shared-ui';
import { ArrowDown, ArrowUp, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './standings.module.css';

const ICONS = { up: ArrowUp, down: ArrowDown, same: Minus };
const SIGNED = { signDisplay: 'exceptZero', minimumFractionDigits: 2, maximumFractionDigits: 2 } as const;

/** The places and percentage points that a league team has gained since last month. */
export function Movement({ row: { rank, score, previousRank, previousScore } }: { row: StandingsRow }): ReactNode {
  const t = useT();
  const { number } = useFormat();
  if (rank === null || score === null || previousRank === null || previousScore === null) return null;
  const places = Math.abs(previousRank - rank);
  const direction = places === 0 ? 'same' : rank < previousRank ? 'up' : 'down';
  const Icon = ICONS[direction];

  return (
    <div className={styles.movement}>
      <span role="img" aria-label={t(`movement.${direction}`, { count: places })} data-direction={direction}>
        <Icon size="1em" aria-hidden />
        {places > 0 && places}
      </span>
      <small>{t('movement.points', { points: number(score - previousScore, SIGNED) })}</small>
    </div>
  );
}
