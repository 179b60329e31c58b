import { FEWEST_COUNTED } from '@ajour/shared-domain/leagues';
import type { OwnClub } from '@ajour/shared-domain/self-service';
import { Badge, Card, Inline, Muted, ProgressBar, useFormat } from '@ajour/shared-ui';
import { Medal, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';

interface Props {
  placings: OwnClub['standings']['rows'];
  seasonId: number;
  isHidden: boolean;
}

/** Where each of the member's league teams stands. */
export function LeagueCards({ placings, seasonId, isHidden }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  return placings.map(({ league, leagueTeamId, name, score, rank, rankedTeams, toNextPlace, counted, members }) => (
    <Card
      key={leagueTeamId}
      title={league.name}
      action={
        rank !== null && (
          <Badge tone={rank === 1 ? 'green' : 'blue'} icon={rank === 1 ? Trophy : Medal}>
            {t('club.rank', { rank, of: rankedTeams })}
          </Badge>
        )
      }
    >
      <div>
        <strong>{name}</strong>
        {score === null ? (
          <p>{t('club.tooFew', { fewest: FEWEST_COUNTED })}</p>
        ) : (
          <ProgressBar label={t('club.score', { name })} value={score} />
        )}
        {toNextPlace !== null && (
          <p>{t('club.toNextPlace', { points: format.number(toNextPlace, { minimumFractionDigits: 2 }) })}</p>
        )}
        <Inline apart>
          <Muted>{t('club.counted', { counted, members })}</Muted>
          {!isHidden && <Link to={`/leagues?leagueId=${league.id}&clubSeasonId=${seasonId}`}>{t('club.table')}</Link>}
        </Inline>
      </div>
    </Card>
  ));
}
