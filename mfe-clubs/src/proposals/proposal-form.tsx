import { useAction } from '@ajour/shared-auth';
import { field } from '@ajour/shared-domain/api';
import { type ClubProposal, createClubProposal, updateClubProposal } from '@ajour/shared-domain/clubs';
import { descriptionProblems } from '@ajour/shared-domain/ledger';
import { PersonLink } from '@ajour/shared-host';
import { Muted, useFormat } from '@ajour/shared-ui';
import { FormDialog, SelectField, TextField } from '@ajour/shared-ui/forms';
import { SignedMoneyField } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import { MemberField } from '../club/member-field';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { AnnounceField } from './announce-field';
import { WithTargetTypes } from './with-target-types';

const schema = createClubProposal.input.extend({ description: field.keptDescription });

interface Props {
  proposal: ClubProposal | undefined;
  clubSeasonId: number;
  onClose(): void;
}

function Terms(): ReactNode {
  const t = useT();
  return (
    <>
      <SignedMoneyField name="totalProposedAmount" label={t('proposals.proposedAmount')} />
      <TextField name="description" label={t('description')} />
    </>
  );
}

export function ProposalForm({ proposal, clubSeasonId, onClose }: Props): ReactNode {
  const t = useT();
  const { clubId } = useClub();
  const create = useAction(createClubProposal);
  const update = useAction(updateClubProposal);
  const title = t(proposal ? 'proposals.edit' : 'proposals.add');

  return (
    <WithTargetTypes title={title} onClose={onClose}>
      {(types) => (
        <FormDialog
          title={title}
          schema={schema}
          initial={proposal ?? { clubId, clubSeasonId, clubTargetTypeId: types[0]?.value }}
          check={({ description }) => descriptionProblems(description, proposal?.description ?? null)}
          onSubmit={(values) => (proposal ? update({ ...proposal, ...values }) : create(values))}
          onClose={onClose}
        >
          {proposal?.replacesId ? (
            <Muted>
              <PersonLink personId={proposal.personId} within={(name) => t('proposals.isReplacement', { name })}>
                {proposal.name}
              </PersonLink>
            </Muted>
          ) : (
            <>
              <MemberField name="memberId" initialName={proposal?.name} />
              <SelectField name="clubTargetTypeId" label={t('proposals.targetType')} choices={types} />
            </>
          )}
          <Terms />
          {!proposal && <AnnounceField />}
        </FormDialog>
      )}
    </WithTargetTypes>
  );
}

export function ReplacementForm({ target, onClose }: { target: ClubProposal; onClose(): void }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const create = useAction(createClubProposal);
  const amount = target.totalAcceptedAmount ?? 0;
  return (
    <FormDialog
      title={t('proposals.replace')}
      schema={createClubProposal.input}
      initial={{ ...target, replacesId: target.id, totalProposedAmount: amount, description: null }}
      onSubmit={create}
      onClose={onClose}
    >
      <Muted>
        <PersonLink
          personId={target.personId}
          within={(name) => t('proposals.replaceText', { name, amount: money(amount) })}
        >
          {target.name}
        </PersonLink>
      </Muted>
      <Terms />
      <AnnounceField />
    </FormDialog>
  );
}
