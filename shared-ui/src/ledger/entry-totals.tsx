import type { LedgerTotals } from '@ajour/shared-domain/ledger';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Stat, Stats, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

/** A list's cash, apart from the rest. The totals are undefined while they load. */
export function EntryTotals({ totals }: { totals: LedgerTotals | undefined }): ReactNode {
  const t = useT();
  const format = useFormat();
  const money = (amount: number | undefined): string => (amount === undefined ? '–' : format.headline(amount));
  return (
    <Stats>
      <Stat
        label={t('cash')}
        value={money(totals?.cash)}
        note={totals?.unconfirmed ? t('cashUnconfirmed', { amount: money(totals.unconfirmed) }) : t('cashNote')}
      />
      {Boolean(totals?.otherIncome) && (
        <Stat
          label={t('otherIncome')}
          value={money(totals?.otherIncome ?? 0)}
          note={t('withOtherIncome', { amount: money(sumAmounts([totals?.cash ?? 0, totals?.otherIncome ?? 0])) })}
        />
      )}
      <Stat label={t('kinds.work')} value={money(totals?.byKind.work)} />
      <Stat label={t('kinds.opening')} value={money(totals?.byKind.opening)} />
    </Stats>
  );
}
