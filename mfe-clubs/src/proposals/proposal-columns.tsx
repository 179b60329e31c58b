import type { ClubProposal } from '@ajour/shared-domain/clubs';
import { type TargetStatusName, targetStatusName } from '@ajour/shared-domain/ledger';
import { Badge, type Tone } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { useT } from '../texts';

const TONES: Record<TargetStatusName, Tone> = {
  Pending: 'yellow',
  AwaitsParentApproval: 'blue',
  Confirmed: 'green',
  Active: 'blue',
  Archived: 'neutral',
};

export function useProposalColumns(): Column<ClubProposal>[] {
  const t = useT();
  const statusOf = ({ status }: ClubProposal): string => t(`proposals.statuses.${targetStatusName(status)}`);
  return [
    { id: 'name', header: t('member'), grow: 2, phoneWidth: 120 },
    {
      id: 'status',
      header: t('status'),
      width: 140,
      grow: 0,
      value: statusOf,
      render: (proposal) => <Badge tone={TONES[targetStatusName(proposal.status)]}>{statusOf(proposal)}</Badge>,
    },
    { id: 'age', header: t('age'), type: 'number', width: 64, hide: 'onPhone' },
    { id: 'clubTargetTypeName', header: t('proposals.targetType'), width: 120 },
    { id: 'totalProposedAmount', header: t('proposals.proposed'), type: 'money', width: 112, hasTotal: true },
    { id: 'totalAcceptedAmount', header: t('proposals.accepted'), type: 'money', width: 112, hasTotal: true },
    { id: 'acceptedBy', header: t('proposals.acceptedBy'), width: 110, hide: 'onPhone' },
    { id: 'acceptedDate', header: t('proposals.acceptedOn'), type: 'date', width: 116, hide: 'onPhone' },
    { id: 'description', header: t('description'), width: 110, hide: 'onPhone' },
  ];
}
