import type { MemberTarget } from '@ajour/shared-domain/church';
import { awaitsAcceptance, isAccepted } from '@ajour/shared-domain/ledger';
import { PersonLink } from '@ajour/shared-host';
import { useFormat } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { TwoLines } from '@ajour/shared-ui/grid';
import { useTargetStatusColumn } from '@ajour/shared-ui/ledger';
import { TypeBadge } from '../target-types/type-badge';
import { useT } from '../texts';

export function useTargetColumns(): Column<MemberTarget>[] {
  const t = useT();
  const { date } = useFormat();
  return [
    {
      id: 'userDisplayName',
      header: t('member'),
      grow: 2,
      width: 130,
      phoneWidth: 132,
      render: ({ memberId, userDisplayName, replacesId, status }) => (
        <TwoLines note={replacesId !== null && awaitsAcceptance(status) && t('targets.replacement')}>
          <PersonLink personId={memberId}>{userDisplayName}</PersonLink>
        </TwoLines>
      ),
    },
    { id: 'externalId', header: t('memberNumber'), hide: 'always' },
    useTargetStatusColumn(
      (target) => (isAccepted(target.status) && target.targetAmount) || target.proposedTargetAmount,
    ),
    {
      id: 'targetTypeName',
      header: t('targets.type'),
      width: 130,
      render: (target) => <TypeBadge name={target.targetTypeName} priority={target.targetPriority} />,
    },
    // One cell has both dates, which leaves room for the amounts. The export has a column for each.
    {
      id: 'startDateTimeLocal',
      header: t('startDate'),
      type: 'date',
      width: 126,
      render: (target) =>
        [target.startDateTimeLocal, target.endDateTimeLocal]
          .map((day) => date(day).replaceAll(' ', '\u00a0'))
          .join('\u00a0– '),
    },
    { id: 'endDateTimeLocal', header: t('endDate'), type: 'date', hide: 'always' },
    { id: 'proposedTargetAmount', header: t('targets.proposed'), type: 'money', width: 116, hide: 'onPhone' },
    {
      id: 'targetAmount',
      header: t('targets.accepted'),
      type: 'money',
      width: 116,
      hide: 'onPhone',
      // What a child has accepted does not count until a parent has.
      value: ({ status, targetAmount }) => (isAccepted(status) ? targetAmount : null),
    },
    { id: 'monthlyAmount', header: t('targets.monthly'), type: 'money', width: 104, hide: 'onPhone' },
    { id: 'description', header: t('description'), hide: 'always' },
    { id: 'acceptedByName', header: t('targets.acceptedBy'), hide: 'always' },
    {
      id: 'acceptedDateTimeLocal',
      header: t('targets.acceptedOn'),
      type: 'date',
      hide: 'always',
      value: (target) => target.acceptedDateTimeLocal?.slice(0, 10),
    },
  ];
}
