import { useCall } from '@ajour/shared-auth';
import { getClubProgress } from '@ajour/shared-domain/clubs';
import { clampTo, type IsoDate, type Period } from '@ajour/shared-domain/dates';
import { Card, Loaded, useFormat } from '@ajour/shared-ui';
import { type Series, TimeChart } from '@ajour/shared-ui/charts';
import type { ReactNode } from 'react';
import type { LastSeason } from '../last-season';
import { useT } from '../texts';
import type { Report } from './report';

/** A running total as a line from 0 at the season's start to the given date. */
function line(totals: readonly { date: IsoDate; amount: number }[], period: Period, until: IsoDate): Series['points'] {
  const points = totals.map(({ date, amount }) => ({ date: clampTo(period, date), value: amount }));
  return [
    { date: period.from, value: 0 },
    ...points,
    { date: clampTo(period, until), value: points.at(-1)?.value ?? 0 },
  ];
}

interface Props {
  report: Report;
  period: Period;
  /** A season to compare with. */
  last?: LastSeason | undefined;
}

export function ProgressChart({ report, period, last }: Props): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const before = useCall(getClubProgress, last && { clubId: report.clubId, clubSeasonId: last.season.id }).data?.paid;
  const earlier: Series[] =
    last && before?.length
      ? [
          {
            label: t('memberStatus.lastSeason'),
            points: line(
              before
                .map(({ date, amount }) => ({ date: last.forward(date), amount }))
                .filter(({ date }) => date <= period.to),
              period,
              period.to,
            ),
            color: 'behind',
            isStepped: true,
          },
        ]
      : [];
  return (
    <Card title={t('memberStatus.chart')}>
      <Loaded query={useCall(getClubProgress, report, { keepPrevious: true })} height={206}>
        {({ paid, due }) => (
          <TimeChart
            description={t('memberStatus.chartDescription', {
              paid: money(paid.at(-1)?.amount ?? 0),
              target: money(due.at(-1)?.amount ?? 0),
            })}
            period={period}
            unit="money"
            series={[
              {
                label: t('paid'),
                points: line(paid, period, report.asOf),
                color: 'accent-text',
                isFilled: true,
                isStepped: true,
              },
              {
                label: t('memberStatus.due'),
                points: line(due, period, period.to),
                color: 'muted',
                isDashed: true,
                isStepped: true,
              },
              ...earlier,
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
