import { useFormat } from '@ajour/shared-ui';
import { Trophy } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useT } from '../texts';
import styles from './places.module.css';
import type { Place } from './stage-plan';
import type { Show } from './use-show';

/** A longer name is set smaller, on two lines. */
const LONG_NAME = 18;

function Rank({ rank }: Pick<Place, 'rank'>): ReactNode {
  const t = useT();
  return (
    <span className={styles.rank}>
      <span className="visually-hidden">{t(rank === null ? 'standings.unranked' : 'standings.rank')} </span>
      {rank ?? <span aria-hidden>–</span>}
    </span>
  );
}

function NameAndScore({ place: { name, score, counted, members } }: { place: Place }): ReactNode {
  const t = useT();
  const { percent } = useFormat();
  return (
    <>
      <strong className={styles.name} data-long={name.length > LONG_NAME}>
        {name}
      </strong>
      <span className={styles.score}>
        {score !== null && percent(score)} <small>{t('standings.countedOf', { counted, members })}</small>
      </span>
    </>
  );
}

function Covered(): ReactNode {
  const t = useT();
  return (
    <span className={styles.covered} role="img" aria-label={t('projector.covered')}>
      ?
    </span>
  );
}

export function Podium({ show: { podium, isCovered } }: { show: Show }): ReactNode {
  const t = useT();
  return (
    <ol aria-label={t('projector.podium')} className={styles.podium}>
      {podium.map((place, index) => (
        // The winner stands in the middle, and the others go to the left and the right in turn.
        <li key={place.leagueTeamId} data-rank={place.rank} style={{ order: index % 2 ? -index : index }}>
          <div className={styles.step}>
            {place.rank === 1 && <Trophy size="0.8em" aria-hidden />}
            <Rank rank={place.rank} />
          </div>
          {isCovered(place) ? <Covered /> : <NameAndScore place={place} />}
        </li>
      ))}
    </ol>
  );
}

export function PlaceList({ show: { podium, pages, page, latest, isCovered } }: { show: Show }): ReactNode {
  const t = useT();
  const size = pages[0]?.length ?? 0;
  const columns = size > 12 ? 3 : size > 4 ? 2 : 1;
  const full = Math.max(100, (podium[0] ?? pages[0]?.[0])?.score ?? 0);
  const grid = { '--columns': columns, '--rows': Math.ceil(size / columns) } as CSSProperties;
  return (
    <ol aria-label={t('standings.title')} className={styles.list} data-columns={columns} style={grid}>
      {pages[page]?.map((place) => (
        <li key={place.leagueTeamId} data-latest={latest.includes(place)}>
          {isCovered(place) ? (
            <Covered />
          ) : (
            <>
              <Rank rank={place.rank} />
              <NameAndScore place={place} />
              <i className={styles.bar} style={{ width: `${(Math.max(0, place.score ?? 0) / full) * 100}%` }} />
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
