import { useAction, useCall } from '@ajour/shared-auth';
import { acceptClubProposals, type ClubProposal, listClubTargetTypes } from '@ajour/shared-domain/clubs';
import { asShown } from '@ajour/shared-domain/ledger';
import { notify, PersonLink } from '@ajour/shared-host';
import { Facts, useProblemText } from '@ajour/shared-ui';
import { AcceptForm } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface Props {
  proposals: readonly ClubProposal[];
  onAccepted(): void;
  onClose(): void;
}

export function AcceptDialog({ proposals, onAccepted, onClose }: Props): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  const accept = useAction(acceptClubProposals);
  const types = useCall(listClubTargetTypes, {}).data;
  const [declaration, ...others] = new Set(
    proposals.map(
      (proposal) =>
        proposal.declaration ??
        types?.find(({ id }) => id === proposal.clubTargetTypeId)?.declaration ??
        textOf({ code: 'defaultDeclaration' }),
    ),
  );

  return (
    <AcceptForm
      Name={PersonLink}
      offers={proposals.map((proposal) => ({
        ...proposal,
        amount: proposal.totalAcceptedAmount ?? proposal.totalProposedAmount,
      }))}
      onSubmit={async (acceptance) => {
        const { ids, versions } = asShown(proposals);
        await accept({ ...acceptance, versions, proposalIds: ids });
        notify(t('proposals.acceptedCount', { count: proposals.length }));
        onAccepted();
      }}
      onClose={onClose}
    >
      {types && others.length === 0 && <Facts facts={[[t('declaration'), declaration]]} />}
    </AcceptForm>
  );
}
