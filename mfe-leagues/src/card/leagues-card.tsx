import { useCall } from '@ajour/shared-auth';
import { getOwnStandings } from '@ajour/shared-domain/leagues';
import { useClubSeason } from '@ajour/shared-host';
import { Card, LinkButton, Loaded, Muted, Notice } from '@ajour/shared-ui';
import { CardRows } from '@ajour/shared-ui/card-rows';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PATHS } from '../paths';
import { ScoreBar } from '../standings/score-bar';
import { useT } from '../texts';

/** Where the user's own league teams stand today. */
export function LeaguesCard(): ReactNode {
  const t = useT();
  const { season: chosen, current } = useClubSeason();
  const season = current ?? chosen;

  const own = useCall(getOwnStandings, season && { clubSeasonId: season.id });
  if (!season || own.data?.rows.length === 0) return null;

  return (
    <Card
      title={t('card.title')}
      action={<LinkButton to={PATHS.standings} label={t('standings.open')} variant="quiet" />}
    >
      <Loaded query={own} height={120}>
        {({ isHidden, message, rows }) => (
          <>
            {isHidden && <Notice>{message ?? t('standings.hidden')}</Notice>}

            <CardRows>
              {rows.map(({ league, rankedTeams, ...placing }) => {
                const { leagueTeamId, name, rank, counted, members } = placing;
                const place = rank === null ? [] : [t('card.rank', { rank, of: rankedTeams })];
                const facts = [league.name, ...place, t('standings.countedOf', { counted, members })];
                return (
                  <li key={leagueTeamId}>
                    <div>
                      <Link to={`${PATHS.standings}?leagueId=${league.id}&clubSeasonId=${season.id}`}>{name}</Link>
                      <p>
                        <Muted>{facts.join(' · ')}</Muted>
                      </p>
                    </div>
                    <ScoreBar league={league} placing={placing} />
                  </li>
                );
              })}
            </CardRows>
          </>
        )}
      </Loaded>
    </Card>
  );
}
