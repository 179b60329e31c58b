import type { TotalTargetsRow } from '@ajour/shared-domain/church';
import { fromAmount, percentage, sumAmounts } from '@ajour/shared-domain/money';
import { PersonLink } from '@ajour/shared-host';
import { Muted, ProgressBar, useFormat } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { Link } from 'react-router-dom';
import { useTabPath } from '../section/use-tab-path';
import { useT } from '../texts';

const missingOf = ({ dueAmount, totalContributionsAmount }: TotalTargetsRow): number | null =>
  dueAmount > totalContributionsAmount ? sumAmounts([dueAmount, -totalContributionsAmount]) : null;

/** Every row lists the same types, and each gets a column. One without targets is only in the export. */
export function useTotalColumns(
  types: TotalTargetsRow['targetTypes'],
  totals: Record<string, number>,
): Column<TotalTargetsRow>[] {
  const t = useT();
  const pathTo = useTabPath();
  const format = useFormat();
  const amount = { type: 'money', width: 116 } as const;
  return [
    {
      id: 'name',
      header: t('member'),
      width: 120,
      phoneWidth: 110,
      render: ({ name, personId }) => <PersonLink personId={personId}>{name}</PersonLink>,
    },
    { ...amount, id: 'missing', header: t('totals.missing'), width: 96, isSortable: false, value: missingOf },
    { id: 'externalId', header: t('memberNumber'), hide: 'always' },
    { id: 'age', header: t('totals.age'), type: 'number', hide: 'always' },
    { id: 'spouseDisplayName', header: t('totals.spouse'), hide: 'always' },
    {
      id: 'status',
      header: t('totals.progress'),
      type: 'percent',
      width: 156,
      phoneWidth: 140,
      grow: 1,
      render: (row) =>
        row.totalTargetsAmount > 0 ? (
          <ProgressBar
            label={row.name}
            value={row.status}
            due={percentage(fromAmount(row.dueAmount), fromAmount(row.totalTargetsAmount))}
            isBehind={row.totalContributionsAmount < row.dueAmount}
          />
        ) : (
          <Muted>{t('totals.noTarget')}</Muted>
        ),
    },
    {
      ...amount,
      id: 'totalContributionsAmount',
      header: t('totals.given'),
      phoneWidth: 104,
      render: (row) => (
        <Link to={pathTo('contributions', { memberId: String(row.personId) })}>
          {format.amount(row.totalContributionsAmount)}
        </Link>
      ),
      isMainAmount: true,
    },
    { ...amount, id: 'cashAmount', header: t('totals.cash'), hide: 'always' },
    { ...amount, id: 'otherFundsAmount', header: t('funds.toOthers'), hide: 'always' },
    { ...amount, id: 'totalTargetsAmount', header: t('totals.targets') },
    { ...amount, id: 'totalProposedAmount', header: t('totals.proposed') },
    ...types.map(
      ({ id, targetName }): Column<TotalTargetsRow> => ({
        ...amount,
        id: `type${id}`,
        header: targetName,
        width: 112,
        hide: totals[`type${id}`] ? undefined : 'always',
        value: (row) => row.targetTypes.find((type) => type.id === id)?.targetsAmount,
      }),
    ),
  ];
}
