import type { MemberStatus } from '@ajour/shared-domain/clubs';
import { sumAmounts } from '@ajour/shared-domain/money';
import { PersonLink } from '@ajour/shared-host';
import type { Column } from '@ajour/shared-ui/grid';
import { TwoLines } from '@ajour/shared-ui/grid';

import type { ReactNode } from 'react';
import { useT } from '../texts';

import { StandingBadge, StatusBar, standingOf } from './standing';

const missingOf = ({ isOnTrack, dueAmount, householdTransactionAmount }: MemberStatus): number | null =>
  isOnTrack || dueAmount <= householdTransactionAmount ? null : sumAmounts([dueAmount, -householdTransactionAmount]);

export function useMemberStatusColumns(historyPath: (row: MemberStatus) => string): Column<MemberStatus>[] {
  const t = useT();
  const yesOrNo = (value: boolean | null): string => (value === null ? '' : t(value ? 'yes' : 'no'));
  // Under the member's name, a second link would leave both too small to tap.
  const spouseOf = ({ householdWithId: personId, householdWith: displayName }: MemberStatus): ReactNode =>
    displayName && (
      <PersonLink personId={personId} within={(name) => t('memberStatus.pooledWith', { name })}>
        {displayName}
      </PersonLink>
    );

  return [
    {
      id: 'name',
      header: t('member'),
      width: 124,
      phoneWidth: 130,
      render: (row) => (
        <TwoLines note={!row.isCurrentMember && t('memberStatus.hasLeft')}>
          <PersonLink personId={row.personId} otherwise={historyPath(row)}>
            {row.name}
          </PersonLink>
        </TwoLines>
      ),
    },
    // Spouses each show what their household lacks, so a total would count it twice.
    { id: 'missing', header: t('memberStatus.missing'), type: 'money', width: 92, value: missingOf },
    { id: 'externalId', header: t('memberNumber'), hide: 'always' },
    {
      id: 'status',
      header: t('status'),
      type: 'percent',
      width: 164,
      grow: 1,
      render: (row) => (
        <TwoLines note={spouseOf(row)}>
          <StatusBar row={row} />
        </TwoLines>
      ),
    },
    {
      id: 'isOnTrack',
      header: t('memberStatus.onTrack'),
      width: 130,
      grow: 0,
      value: (row) => t(`memberStatus.${standingOf(row)}`),
      render: (row) => <StandingBadge row={row} />,
    },
    { id: 'transactionAmount', header: t('paid'), type: 'money', width: 108, hasTotal: true },
    { id: 'carriedInAmount', header: t('memberStatus.carriedIn'), type: 'money', hide: 'always' },
    { id: 'targetAmount', header: t('target'), type: 'money', width: 108, hasTotal: true },
    { id: 'age', header: t('age'), type: 'number', hide: 'always' },
    {
      id: 'previousMonthOnTrack',
      header: t('memberStatus.lastMonth'),
      width: 100,
      grow: 0,
      hide: 'onPhone',
      value: (row) => yesOrNo(row.previousMonthOnTrack),
    },
    {
      id: 'isCountedInAksjon',
      header: t('memberStatus.counted'),
      width: 88,
      grow: 0,
      hide: 'onPhone',
      value: (row) => (row.isExcluded ? t('memberStatus.excluded') : yesOrNo(row.isCountedInAksjon)),
    },
    { id: 'personId', header: t('memberStatus.personId'), hide: 'always' },
    { id: 'spouseId', header: t('memberStatus.spouseId'), hide: 'always' },
    { id: 'householdWith', header: t('memberStatus.householdWith'), hide: 'always' },
  ];
}
