import type { ClubProposal } from '@ajour/shared-domain/clubs';
import { awaitsAcceptance } from '@ajour/shared-domain/ledger';
import { PersonLink } from '@ajour/shared-host';
import { useFormat } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { TwoLines } from '@ajour/shared-ui/grid';
import { useTargetStatusColumn } from '@ajour/shared-ui/ledger';
import { useT } from '../texts';

/** A phone shows the amount under the status. */
const AMOUNT = { type: 'money', width: 112, hasTotal: true, hide: 'onPhone' } as const;

export function useProposalColumns(): Column<ClubProposal>[] {
  const t = useT();
  const { date } = useFormat();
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
    {
      id: 'clubTargetTypeName',
      header: t('proposals.targetType'),
      width: 140,
      grow: 2,
      render: ({ clubTargetTypeName, description }) => <TwoLines note={description}>{clubTargetTypeName}</TwoLines>,
    },
    { id: 'standingProposedAmount', header: t('proposals.proposed'), ...AMOUNT },
    { id: 'totalAcceptedAmount', header: t('proposals.accepted'), ...AMOUNT },
    {
      id: 'acceptedBy',
      header: t('proposals.acceptedBy'),
      width: 150,
      hide: 'onPhone',
      render: ({ acceptedById, acceptedBy, acceptedDate }) => (
        <TwoLines note={acceptedDate && date(acceptedDate)}>
          <PersonLink personId={acceptedById}>{acceptedBy}</PersonLink>
        </TwoLines>
      ),
    },
    { id: 'acceptedDate', header: t('proposals.acceptedOn'), type: 'date', hide: 'always' },
    { id: 'description', header: t('description'), hide: 'always' },
    { id: 'acceptanceNote', header: t('proposals.note'), hide: 'always' },
  ];
}
