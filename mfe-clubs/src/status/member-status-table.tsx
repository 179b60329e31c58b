import { useCall } from '@ajour/shared-auth';
import { getMemberStatusReport, type MemberStatus } from '@ajour/shared-domain/clubs';
import { fromAmount, percentage } from '@ajour/shared-domain/money';
import { Badge, LinkButton, Muted, ProgressBar } from '@ajour/shared-ui';
import { type Column, DataTable } from '@ajour/shared-ui/grid';
import { Check, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import type { Report } from './report';

function standingOf({ householdTargetAmount, isOnTrack }: MemberStatus): 'noTarget' | 'onTrack' | 'behind' {
  if (householdTargetAmount === 0) return 'noTarget';
  return isOnTrack ? 'onTrack' : 'behind';
}

const BADGES = {
  noTarget: { tone: 'neutral' },
  onTrack: { tone: 'green', icon: Check },
  behind: { tone: 'yellow', icon: Clock },
} as const;

function StatusBar({ row }: { row: MemberStatus }): ReactNode {
  const due =
    standingOf(row) === 'noTarget'
      ? undefined
      : percentage(fromAmount(row.dueAmount), fromAmount(row.householdTargetAmount));
  return <ProgressBar label={row.name} value={row.status} due={due} isBehind={!row.isOnTrack} />;
}

export function MemberStatusTable({ report }: { report: Report }): ReactNode {
  const t = useT();
  const { clubName } = useClub();
  const rows = useCall(getMemberStatusReport, report, { keepPrevious: true });
  const yesOrNo = (value: boolean | null): string => (value === null ? '' : t(value ? 'yes' : 'no'));
  const standingText = (row: MemberStatus): string => t(`memberStatus.${standingOf(row)}`);

  const columns: Column<MemberStatus>[] = [
    {
      id: 'name',
      header: t('member'),
      width: 170,
      phoneWidth: 150,
      render: ({ name, householdWith }) =>
        householdWith ? (
          <div>
            {name}
            <br />
            <small>
              <Muted>{t('memberStatus.pooledWith', { name: householdWith })}</Muted>
            </small>
          </div>
        ) : (
          name
        ),
    },
    { id: 'externalId', header: t('memberNumber'), hide: 'always' },
    {
      id: 'status',
      header: t('status'),
      type: 'percent',
      width: 200,
      phoneWidth: 190,
      grow: 1,
      render: (row) => <StatusBar row={row} />,
    },
    {
      id: 'isOnTrack',
      header: t('memberStatus.ajour'),
      width: 116,
      grow: 0,
      value: standingText,
      render: (row) => <Badge {...BADGES[standingOf(row)]}>{standingText(row)}</Badge>,
    },
    { id: 'transactionAmount', header: t('memberStatus.paid'), type: 'money', hasTotal: true },
    { id: 'targetAmount', header: t('memberStatus.target'), type: 'money', hasTotal: true },
    { id: 'age', header: t('age'), type: 'number', width: 64, hide: 'onPhone' },
    {
      id: 'previousMonthOnTrack',
      header: t('memberStatus.lastMonth'),
      width: 104,
      grow: 0,
      hide: 'onPhone',
      value: (row) => yesOrNo(row.previousMonthOnTrack),
    },
    {
      id: 'isCountedInAksjon',
      header: t('memberStatus.counted'),
      width: 92,
      grow: 0,
      hide: 'onPhone',
      value: (row) => yesOrNo(row.isCountedInAksjon),
    },
  ];

  return (
    <DataTable
      name="memberStatus"
      label={t('memberStatus.title')}
      rows={rows}
      columns={columns}
      defaultSort="name"
      exportAs={`${t('memberStatus.title')} ${clubName} ${report.asOf}`}
      rowId={({ personId }) => personId}
      rowLabel={({ name }) => name}
      empty={{
        text: t('memberStatus.empty'),
        action: <LinkButton to="/administration/people" label={t('memberStatus.toPeople')} />,
      }}
    />
  );
}
