import { useCall } from '@ajour/shared-auth';
import { getStandings } from '@ajour/shared-domain/leagues';
import { LinkButton, Loaded } from '@ajour/shared-ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PATHS } from '../paths';
import { NothingToRank } from '../standings/nothing-to-rank';
import { searchOf, useStandingsChoice } from '../standings/use-standings-choice';
import { useT } from '../texts';
import { Projector, REFRESH } from './projector';
import { Stage } from './stage';

/** The standings alone and large, as the signed-in person may see them. */
export function ProjectorPage(): ReactNode {
  const t = useT();
  const { leagues, chosen } = useStandingsChoice();
  const standings = useCall(getStandings, chosen?.query, REFRESH);
  const close = (
    <LinkButton
      to={PATHS.standings + (chosen ? searchOf(chosen) : '')}
      label={t('projector.close')}
      icon={X}
      iconOnly="always"
      variant="quiet"
    />
  );
  return (
    <Projector
      leagueName={chosen?.league.name}
      seasonName={chosen?.season.name}
      asOf={standings.data?.asOf}
      close={close}
    >
      <Loaded query={leagues}>
        {(all) =>
          chosen ? (
            <Loaded query={standings}>{(data) => <Stage {...data} league={chosen.league} />}</Loaded>
          ) : (
            <NothingToRank missing={all.length === 0 ? 'league' : 'season'} />
          )
        }
      </Loaded>
    </Projector>
  );
}
