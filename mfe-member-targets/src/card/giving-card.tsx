import { useCall } from '@ajour/shared-auth';
import { type GivingMonth, getGivingByMonth } from '@ajour/shared-domain/church';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Card, LinkButton, Loaded, Muted, Stack, useFormat } from '@ajour/shared-ui';
import { MonthChart, type MonthSeries } from '@ajour/shared-ui/charts';
import type { ReactNode } from 'react';
import { tabPath } from '../section/paths';
import { FundProgressList } from '../target-types/fund-progress';
import { useT } from '../texts';

/** The last twelve months' giving, against the accepted targets' shares. */
export function GivingCard(): ReactNode {
  const t = useT();
  const giving = useCall(getGivingByMonth, {});
  const more = <LinkButton to={tabPath('totalTargets')} label={t('tabs.totalTargets')} variant="quiet" />;
  return (
    <Card title={t('card.title')} action={more}>
      <Loaded query={giving} height={234}>
        {(months) => <GivingChart months={months} />}
      </Loaded>
      <FundProgressList />
    </Card>
  );
}

function GivingChart({ months }: { months: readonly GivingMonth[] }): ReactNode {
  const t = useT();
  const { money, date } = useFormat();
  const series = (figure: 'cash' | 'other' | 'otherIncome' | 'target', color: string): MonthSeries => ({
    label: t(`card.${figure}`),
    amounts: months.map((month) => month[figure]),
    color,
  });
  const figures = (some: readonly GivingMonth[]): Record<'given' | 'target', string> => ({
    given: money(sumAmounts(some.flatMap(({ cash, other, otherIncome }) => [cash, other, otherIncome]))),
    target: money(sumAmounts(some.map(({ target }) => target))),
  });
  const inWords = (month: GivingMonth): string =>
    t('card.month', { ...figures([month]), month: date(month.month, { month: 'long' }) });

  if (!months.some(({ cash, other, otherIncome, target }) => cash || other || otherIncome || target))
    return <Muted>{t('card.empty')}</Muted>;
  return (
    <Stack gap="tight">
      <Muted>{t('card.summary', figures(months))}</Muted>
      <MonthChart
        description={months.map(inWords).join(' ')}
        months={months.map(({ month }) => month)}
        bars={[series('cash', 'accent'), series('other', 'behind'), series('otherIncome', 'green')]}
        line={series('target', 'text')}
      />
    </Stack>
  );
}
