import { useCall } from '@ajour/shared-auth';
import { getStandings } from '@ajour/shared-domain/leagues';
import { notifyError } from '@ajour/shared-host';
import { Button, Inline, LinkButton, Loaded, Muted, useFormat } from '@ajour/shared-ui';
import { Maximize, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { PATHS } from '../paths';
import { useT } from '../texts';
import { NothingToRank } from './nothing-to-rank';
import styles from './projector.module.css';
import { StandingsList } from './standings-list';
import { searchOf, useStandingsChoice } from './use-standings-choice';

const REFRESH_SECONDS = 30;

async function leaveFullScreen(): Promise<void> {
  if (document.fullscreenElement) await document.exitFullscreen();
}

function toggleFullScreen(): void {
  (document.fullscreenElement ? leaveFullScreen() : document.documentElement.requestFullscreen()).catch(notifyError);
}

/** The standings alone and large, for a screen that is left on. */
export function ProjectorPage(): ReactNode {
  const t = useT();
  const { date } = useFormat();
  const { leagues, chosen } = useStandingsChoice();
  const standings = useCall(getStandings, chosen?.query, { refetchInterval: REFRESH_SECONDS * 1000 });
  useEffect(() => () => void leaveFullScreen(), []);

  const title = chosen?.league.name ?? t('standings.title');
  const facts = chosen &&
    standings.data && { season: chosen.season.name, date: date(standings.data.asOf), seconds: REFRESH_SECONDS };
  return (
    <div className={styles.projector} data-crowded={(standings.data?.rows.length ?? 0) > 6}>
      <title>{`${title} · Ajour`}</title>
      <header>
        <div>
          <h1>{title}</h1>
          {facts && <Muted>{t('projector.facts', facts)}</Muted>}
        </div>
        <Inline>
          {document.fullscreenEnabled && (
            <Button
              label={t('projector.fullScreen')}
              icon={Maximize}
              iconOnly="always"
              variant="quiet"
              onPress={toggleFullScreen}
            />
          )}
          <LinkButton
            to={PATHS.standings + (chosen ? searchOf(chosen) : '')}
            label={t('projector.close')}
            icon={X}
            iconOnly="always"
            variant="quiet"
          />
        </Inline>
      </header>
      <Loaded query={leagues}>
        {(all) =>
          chosen ? (
            <Loaded query={standings}>{(data) => <StandingsList league={chosen.league} standings={data} />}</Loaded>
          ) : (
            <NothingToRank missing={all.length === 0 ? 'league' : 'season'} />
          )
        }
      </Loaded>
    </div>
  );
}
