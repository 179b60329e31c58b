import type { Display } from '@ajour/shared-domain/leagues';
import { useSearchParam } from '@ajour/shared-ui';
import type { CSSProperties, ReactNode } from 'react';
import { useT } from '../texts';
import { PlaceList, Podium } from './places';
import styles from './projector.module.css';
import { ShowControls } from './show-controls';
import { useShow } from './use-show';
import { useShowKeys } from './use-show-keys';

type Props = Pick<Display, 'league' | 'rows'>;

/** One sentence in place of the standings. */
export function StageMessage({ children }: { children: string }): ReactNode {
  return <p className={styles.message}>{children}</p>;
}

/** The podium and the places under it, or the reason that there are none. */
export function Stage({ isHidden, message, ...table }: Props & Pick<Display, 'isHidden' | 'message'>): ReactNode {
  const t = useT();
  if (isHidden) return <StageMessage>{message ?? t('standings.hidden')}</StageMessage>;
  if (table.rows.length === 0) return <StageMessage>{t('nothing.leagueTeams')}</StageMessage>;
  return <Table {...table} />;
}

function Table({ league, rows }: Props): ReactNode {
  const [reveal] = useSearchParam('reveal');
  const show = useShow(rows, reveal === 'true');
  useShowKeys(show);
  const colors = { '--league-start': league.colorCodeStart, '--league-end': league.colorCodeEnd } as CSSProperties;
  return (
    <>
      <div
        className={styles.stage}
        style={colors}
        data-revealing={show.isRevealing}
        onPointerUp={({ button }) => button === 0 && show.isRevealing && show.step(1)}
      >
        {show.podium.length > 0 && <Podium show={show} />}
        {show.podium.length < rows.length && <PlaceList show={show} />}
      </div>
      <ShowControls show={show} />
    </>
  );
}
