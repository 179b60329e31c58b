import { useCall } from '@ajour/shared-auth';
import { seasonPeriod } from '@ajour/shared-domain/clubs';
import { getStandingsHistory, type Standings, type StandingsHistory } from '@ajour/shared-domain/leagues';
import { Card, Loaded, Muted } from '@ajour/shared-ui';
import { type Series, TimeChart } from '@ajour/shared-ui/charts';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import type { Chosen } from './use-standings-choice';

/** More lines than these cannot be told apart. */
const COLORS = ['accent-text', 'behind', 'green', 'red', 'blue', 'muted'];

export function SeasonChart({ chosen, standings }: { chosen: Chosen; standings: Standings }): ReactNode {
  const t = useT();
  const history = useCall(getStandingsHistory, chosen.query, { keepPrevious: true });
  const scored = standings.rows.filter(({ score }) => score !== null);
  const ownFirst = scored.toSorted((one, other) => Number(other.isOwn) - Number(one.isOwn));
  const drawn = new Set(ownFirst.slice(0, COLORS.length).map(({ leagueTeamId }) => leagueTeamId));

  const seriesOf = ({ dates, rows }: StandingsHistory): Series[] =>
    rows
      .filter(({ leagueTeamId }) => drawn.has(leagueTeamId))
      .map(({ name, scores }, place) => ({
        label: name,
        color: COLORS[place] ?? 'muted',
        isDashed: place % 2 === 1,
        points: dates.map((date, index) => ({ date, value: scores[index] ?? 0 })),
      }));

  const note = scored.length > drawn.size && (
    <Muted>{t('chart.some', { drawn: drawn.size, all: scored.length })}</Muted>
  );
  return (
    <Card title={t('chart.title')} action={note}>
      <Loaded query={history} height={306}>
        {(data) => (
          <TimeChart
            description={t('chart.description')}
            period={seasonPeriod(chosen.season)}
            series={seriesOf(data)}
            unit="percent"
            isTall
          />
        )}
      </Loaded>
    </Card>
  );
}
