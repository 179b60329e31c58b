import type { LeagueSummary, Standings } from '@ajour/shared-domain/leagues';
import { Badge, Muted, Notice, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { Movement } from './movement';
import { NothingToRank } from './nothing-to-rank';
import { ScoreBar } from './score-bar';
import styles from './standings.module.css';

/** A league's teams as ranked bars, or the reason that there are none. */
export function StandingsList({ league, standings }: { league: LeagueSummary; standings: Standings }): ReactNode {
  const t = useT();
  const { date } = useFormat();
  const { rows, isHidden, message, comparedWith } = standings;
  if (rows.length === 0 && !isHidden) return <NothingToRank missing="leagueTeams" league={league} />;
  const full = Math.max(100, ...rows.map(({ score }) => score ?? 0));

  return (
    <>
      {isHidden && <Notice>{message ?? t('standings.hidden')}</Notice>}
      {rows.length > 0 && (
        <ol aria-label={t('standings.title')} className={styles.rows} data-compared={comparedWith !== null}>
          {rows.map((row) => (
            <li key={row.leagueTeamId}>
              <span className={styles.rank} data-first={row.rank === 1}>
                <span className="visually-hidden">
                  {t(row.rank === null ? 'standings.unranked' : 'standings.rank')}{' '}
                </span>
                {row.rank ?? <span aria-hidden>–</span>}
              </span>
              <div className={styles.team}>
                <p>
                  <strong>{row.name}</strong> {row.isOwn && <Badge tone="blue">{t('standings.own')}</Badge>}
                </p>
                <small>{t('standings.countedOf', { counted: row.counted, members: row.members })}</small>
              </div>
              <ScoreBar league={league} placing={row} full={full} />
              <Movement row={row} />
            </li>
          ))}
        </ol>
      )}
      {comparedWith && <Muted>{t('movement.since', { date: date(comparedWith) })}</Muted>}
    </>
  );
}
