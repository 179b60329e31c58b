import { splitMinutes } from '@ajour/shared-domain/activities';
import type { SharingMode } from '@ajour/shared-domain/banking';
import { fromAmount, subtract, toAmount, ZERO } from '@ajour/shared-domain/money';
import { type IncomeSharing, shareAmong } from '@ajour/shared-domain/month-end';
import { PersonLink, PersonLinks } from '@ajour/shared-host';
import { Muted, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { ReportTable } from '../report-table';
import { useT } from '../texts';

export function sharesOf(
  { amount, workers }: IncomeSharing,
  sharedBy: SharingMode,
  kept: number,
): { personId: number; amount: number }[] {
  const shares = shareAmong(subtract(fromAmount(amount), fromAmount(kept)), sharedBy, workers);
  return workers.map(({ personId }, at) => ({ personId, amount: toAmount(shares[at] ?? ZERO) }));
}

export function ShareTable({
  sharing,
  sharedBy,
  kept,
}: {
  sharing: IncomeSharing;
  sharedBy: SharingMode;
  kept: number;
}): ReactNode {
  const t = useT();
  const { amount } = useFormat();
  const { workers, leftOut, ledger } = sharing;
  const shares = sharesOf(sharing, sharedBy, kept);
  const rows = workers.map(({ personId, name, minutes, credited }, at) => ({
    key: personId,
    cells: [
      <PersonLink key="name" personId={personId}>
        {name}
      </PersonLink>,
      t('sharing.duration', splitMinutes(minutes)),
      amount(credited),
      amount(shares[at]?.amount ?? 0),
    ],
  }));
  return (
    <>
      <ReportTable
        label={t('sharing.share')}
        headers={(['name', 'hours', 'credited', 'share'] as const).map((name) => t(`sharing.${name}`))}
        rows={[
          ...rows,
          ...(kept > 0 ? [{ key: 'kept', cells: [t(`sharing.kept.${ledger}`), null, null, amount(kept)] }] : []),
        ]}
        totals={[t('board.total'), null, null, amount(sharing.amount)]}
      />
      {leftOut.length > 0 && (
        <Muted>
          <PersonLinks people={leftOut} within={(names) => t('sharing.leftOut', { names })} />
        </Muted>
      )}
    </>
  );
}
