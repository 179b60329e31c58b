import type { TeamOverview } from '@ajour/shared-domain/association';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Stat, Stats, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { isBehind, moneyIn } from './team-figures';
import { useT } from './texts';

/** Counts are of all the teams, and each currency has a total of its own. */
export function Headlines({ teams }: { teams: readonly TeamOverview[] }): ReactNode {
  const t = useT();
  const format = useFormat();
  const count = (name: 'counted' | 'onTrack'): string =>
    format.number(teams.reduce((total, team) => total + team[name], 0));
  const withMoney = teams.filter(({ totalTarget, totalPaid }) => totalTarget > 0 || totalPaid !== 0);
  const currencies = [...new Set(withMoney.map(({ currency }) => currency))].sort();

  return (
    <Stats>
      <Stat
        label={t('teamsBehind')}
        value={t('someOf', { some: format.number(teams.filter(isBehind).length), all: format.number(teams.length) })}
        note={t('membersOnTrack', { onTrack: count('onTrack'), counted: count('counted') })}
      />
      {currencies.map((currency) => {
        const alike = teams.filter((team) => team.currency === currency);
        const total = (name: 'totalPaid' | 'totalDue'): string =>
          moneyIn(format, currency, sumAmounts(alike.map((team) => team[name])));
        return (
          <Stat
            key={currency}
            label={t('paidIn', { currency })}
            value={total('totalPaid')}
            note={t('dueByNow', { amount: total('totalDue') })}
          />
        );
      })}
    </Stats>
  );
}
