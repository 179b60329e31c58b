import { useCall } from '@ajour/shared-auth';
import { type GivingMonth, getGivingByMonth } from '@ajour/shared-domain/church';
import { addMonths } from '@ajour/shared-domain/dates';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Card, LinkButton, Loaded, Muted, Stack, useFormat } from '@ajour/shared-ui';
import { MonthChart, type MonthSeries } from '@ajour/shared-ui/charts';
import type { ReactNode } from 'react';
import { tabPath } from '../section/paths';
import { FundProgressList } from '../target-types/fund-progress';
import { useT } from '../texts';
import { useGivingFigure } from './use-giving-figure';

const givenIn = ({ cash, other, otherIncome }: GivingMonth): number => sumAmounts([cash, other, otherIncome]);

/** The last twelve months' giving, against the accepted targets' shares and the year before. */
export function GivingCard(): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const giving = useCall(getGivingByMonth, {});
  const before = useCall(getGivingByMonth, { asOf: addMonths(today, -12) }).data ?? [];
  useGivingFigure();
  const more = <LinkButton to={tabPath('totalTargets')} label={t('tabs.totalTargets')} variant="quiet" />;
  return (
    <Loaded query={giving} height={234}>
      {(months) =>
        months.some((month) => givenIn(month) || month.target) && (
          <Card title={t('card.title')} action={more}>
            <GivingChart months={months} before={before} />
            <FundProgressList />
          </Card>
        )
      }
    </Loaded>
  );
}

function GivingChart({ months, before }: Record<'months' | 'before', readonly GivingMonth[]>): ReactNode {
  const t = useT();
  const { headline, date } = useFormat();
  const series = (figure: 'cash' | 'other' | 'otherIncome' | 'target', color: string): MonthSeries => ({
    label: t(`card.${figure}`),
    amounts: months.map((month) => month[figure]),
    color,
  });
  const figures = (some: readonly GivingMonth[]): Record<'given' | 'target', string> => ({
    given: headline(sumAmounts(some.map(givenIn))),
    target: headline(sumAmounts(some.map(({ target }) => target))),
  });
  const inWords = (month: GivingMonth): string =>
    t('card.month', { ...figures([month]), month: date(month.month, { month: 'long' }) });

  return (
    <Stack gap="tight">
      <Muted>{t('card.summary', figures(months))}</Muted>
      <MonthChart
        description={months.map(inWords).join(' ')}
        months={months.map(({ month }) => month)}
        bars={[series('cash', 'accent'), series('other', 'behind'), series('otherIncome', 'green')]}
        line={series('target', 'text')}
        earlier={
          before.some(givenIn)
            ? { label: t('card.yearBefore'), amounts: before.map(givenIn), color: 'button-line' }
            : undefined
        }
      />
    </Stack>
  );
}
