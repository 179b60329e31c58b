import type { ClubProposal } from '@ajour/shared-domain/clubs';
import { awaitsAcceptance } from '@ajour/shared-domain/ledger';
import { PersonLink } from '@ajour/shared-host';
import type { Column } from '@ajour/shared-ui/grid';
import { useTargetStatusColumn } from '@ajour/shared-ui/ledger';
import { TwoLines } from '../club/two-lines';
import { useT } from '../texts';

export function useProposalColumns(): Column<ClubProposal>[] {
  const t = useT();
  return [
    {
      id: 'name',
      header: t('member'),
      grow: 2,
      phoneWidth: 132,
      render: ({ personId, name, replacesId, status }) => (
        <TwoLines note={replacesId !== null && awaitsAcceptance(status) && t('proposals.replacement')}>
          <PersonLink personId={personId}>{name}</PersonLink>
        </TwoLines>
      ),
    },
    useTargetStatusColumn((target) => target.totalAcceptedAmount || target.totalProposedAmount),
    { id: 'age', header: t('age'), type: 'number', width: 64, hide: 'onPhone' },
    { id: 'clubTargetTypeName', header: t('proposals.targetType'), width: 124 },
    { id: 'standingProposedAmount', header: t('proposals.proposed'), type: 'money', width: 112, hasTotal: true },
    { id: 'totalAcceptedAmount', header: t('proposals.accepted'), type: 'money', width: 112, hasTotal: true },
    {
      id: 'acceptedBy',
      header: t('proposals.acceptedBy'),
      width: 110,
      hide: 'onPhone',
      render: ({ acceptedById, acceptedBy }) => <PersonLink personId={acceptedById}>{acceptedBy}</PersonLink>,
    },
    { id: 'acceptedDate', header: t('proposals.acceptedOn'), type: 'date', width: 116, hide: 'onPhone' },
    { id: 'description', header: t('description'), width: 110, hide: 'onPhone' },
    { id: 'acceptanceNote', header: t('proposals.note'), hide: 'always' },
  ];
}
